yamaa: "1.0"
type: spec
domain: DM
keys: [USUBJID]
model: SDTM

input:
  RAW: input/raw.csv

output:
  path: dm.csv
  columns: [USUBJID]

columns:
  - name: USUBJID
    type: str
    derivation: RAW.USUBJID
    submission: {mandatory: false, origins: [{type: Collected, source: Vendor}]}
