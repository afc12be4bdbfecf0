yamaa: "1.0"
type: spec
domain: ADLB
model: ADaM
keys: [USUBJID]

input:
  RAW: input/raw_adlb.csv

output:
  path: adlb.csv
  columns: [USUBJID, ADTM, METHOD]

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
  - name: ADTM
    type: datetime
    label: Analysis Datetime
    derivation: RAW.ADTM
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
        - {id: EARLY, where: {ADTM: {comparator: LE, values: ["2026-02-28T08:00:00"]}}, mandatory: true}
