yamaa: "1.0"
type: spec
domain: ADLB
model: ADaM
keys: [USUBJID]

input:
  RAW: input/raw_adlb.csv

output:
  path: adlb.csv
  columns: [USUBJID, ADT, METHOD]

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
  - name: ADT
    type: date
    label: Analysis Date
    derivation: RAW.ADT
    submission: {core: Perm, mandatory: false, origins: [{type: Assigned}]}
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
        - {id: OLD, where: {ADT: {comparator: LT, values: ["2026-02-30"]}}}
