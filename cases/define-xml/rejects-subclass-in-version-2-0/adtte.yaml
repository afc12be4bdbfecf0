yamaa: "1.0"
type: spec
domain: ADTTE
model: ADaM
keys: [USUBJID]

input:
  DM: input/dm.csv

output:
  path: adtte.csv
  columns: [USUBJID, SEX]

submission:
  label: Time to Event
  class: BASIC DATA STRUCTURE
  structure: One record per subject
  repeating: false
  subclass: TIME-TO-EVENT

columns:
  - name: USUBJID
    type: str
    label: Unique Subject Identifier
    derivation: DM.USUBJID
    submission: {core: Req, mandatory: true, length: 6, origins: [{type: Assigned}]}
  - name: SEX
    type: str
    label: Sex
    derivation: DM.SEX
    submission:
      core: Req
      mandatory: true
      length: 1
      origins: [{type: Predecessor, description: DM.SEX}]
