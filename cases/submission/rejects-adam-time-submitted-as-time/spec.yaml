yamaa: "1.0"
type: spec
domain: ADSL
model: ADaM
keys: [USUBJID]

input:
  DM: input/dm.csv

output:
  path: adsl.csv
  columns: [USUBJID, TRTSTM]

submission:
  label: Subject-Level Analysis Dataset
  class: SUBJECT LEVEL ANALYSIS DATASET
  structure: One record per subject
  repeating: false

columns:
  - name: USUBJID
    type: str
    label: Unique Subject Identifier
    derivation: DM.USUBJID
    submission:
      core: Req
      mandatory: true
      length: 6
      origins: [{type: Predecessor, description: DM.USUBJID}]
  - name: TRTSTM
    type: time
    label: Time of First Exposure to Treatment
    derivation: DM.TRTSTM
    submission: {core: Perm, mandatory: false, data_type: time, origins: [{type: Assigned}]}
