yamaa: "1.0"
type: spec
domain: ADLB
model: ADaM
keys: [USUBJID]

input:
  RAW: input/raw_adlb.csv

output:
  path: adlb.csv
  columns: [USUBJID, PARAMCD, ADT, ADTM, ADY, AVAL, METHOD]

submission:
  label: Laboratory Analysis
  class: BASIC DATA STRUCTURE
  structure: One record per subject
  repeating: false

columns:
  - name: USUBJID
    type: str
    label: Unique Subject Identifier
    derivation: RAW.USUBJID
    submission: {core: Req, mandatory: true, length: 6, origins: [{type: Assigned}]}
  - name: PARAMCD
    type: str
    label: Parameter Code
    derivation: RAW.PARAMCD
    submission: {core: Perm, mandatory: true, length: 8, origins: [{type: Assigned}]}
  - name: ADT
    type: date
    label: Analysis Date
    derivation: RAW.ADT
    submission: {core: Perm, mandatory: false, origins: [{type: Assigned}]}
  - name: ADTM
    type: datetime
    label: Analysis Datetime
    derivation: RAW.ADTM
    submission: {core: Perm, mandatory: false, origins: [{type: Assigned}]}
  - name: ADY
    type: int
    label: Analysis Day
    derivation: RAW.ADY
    submission: {core: Perm, mandatory: false, length: 3, origins: [{type: Assigned}]}
  - name: AVAL
    type: float
    label: Analysis Value
    derivation: RAW.AVAL
    submission: {core: Perm, mandatory: false, length: 8, significant_digits: 2, origins: [{type: Assigned}]}
  - name: METHOD
    type: str
    label: Assay Method
    derivation: RAW.METHOD
    submission:
      core: Perm
      mandatory: false
      length: 8
      origins: [{type: Assigned}]
      value_level:
        - {id: A, where: {PARAMCD: {comparator: EQ, values: [ALT]}}}
        - {id: B, where: {PARAMCD: {comparator: IN, values: [AST, GGT]}}}
        - {id: C, where: {ADT: {comparator: GE, values: ["2026-03-01"]}}}
        - {id: D, where: {ADTM: {comparator: LT, values: ["1960-01-02T00:00:30"]}}}
        - {id: E, where: {ADY: {comparator: LE, values: ["-1"]}}}
        - {id: F, where: {AVAL: {comparator: GT, values: ["0.50"]}}}
