yamaa: "1.0"
type: spec
domain: DM
model: SEND
keys: [USUBJID]

input:
  RAW: input/raw_dm.csv

output:
  path: dm.csv
  columns: [USUBJID, RFSTTM]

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
    submission: {core: Req, length: 6, origins: [{type: Assigned, source: Sponsor}]}
  - name: RFSTTM
    type: time
    label: Subject Reference Start Time
    derivation: RAW.RFSTTM
    submission: {core: Exp, data_type: time, origins: [{type: Collected, source: Vendor}]}
