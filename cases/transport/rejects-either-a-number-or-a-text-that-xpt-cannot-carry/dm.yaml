yamaa: "1.0"
type: spec
domain: DM
model: SDTM
keys: [USUBJID]

input:
  RAW: input/raw_dm.csv

output:
  path: dm.csv
  columns: [USUBJID, KITNO, INVNAM]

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
  - name: KITNO
    type: int
    label: Kit Number
    derivation: RAW.KITNO
    submission: {core: Perm, length: 16, origins: [{type: Collected, source: Vendor}]}
  - name: INVNAM
    type: str
    label: Investigator Name
    derivation: RAW.INVNAM
    submission: {core: Perm, length: 8, origins: [{type: Collected, source: Vendor}]}
