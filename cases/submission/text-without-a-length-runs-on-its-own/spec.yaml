yamaa: "1.0"
type: spec
domain: DM
model: SDTM
keys: [USUBJID]

input:
  RAW: input/raw_dm.csv

output:
  path: dm.csv
  columns: [USUBJID, AGE]

submission:
  label: Demographics
  class: SPECIAL PURPOSE
  structure: One record per subject
  repeating: false

columns:
  - name: USUBJID
    type: str
    label: Unique Subject Identifier
    derivation: RAW.USUBJID
    submission: {core: Req, origins: [{type: Assigned, source: Sponsor}]}
  - name: AGE
    type: int
    label: Age
    derivation: RAW.AGE
    submission: {core: Exp, length: 3, origins: [{type: Collected, source: Vendor}]}
