yamaa: "1.0"
type: spec
domain: CO
model: SDTM
keys: [USUBJID]

input:
  RAW: {path: input/raw_co.csv, types: {DAYS: float}}

output:
  path: co.csv
  columns: [USUBJID, CODY]

submission:
  label: Comments
  class: SPECIAL PURPOSE
  structure: One record per subject
  repeating: false

columns:
  - name: USUBJID
    type: str
    label: Unique Subject Identifier
    derivation: RAW.USUBJID
    submission: {core: Req, length: 6, origins: [{type: Assigned, source: Sponsor}]}
  - name: CODY
    type: float
    label: Study Day of Comment
    derivation: RAW.DAYS
    submission:
      {core: Exp, length: 4, significant_digits: 1, origins: [{type: Collected, source: Vendor}]}
