yamaa: "1.0"
type: spec
domain: DM
keys: [USUBJID]
model: SDTM

input:
  RAW: input/raw.csv

output:
  path: dm.csv
  report: report.csv
  columns: [USUBJID, AGE]

columns:
  - {name: USUBJID, type: str, derivation: RAW.USUBJID}
  - name: AGE
    type: int
    derivation: RAW.AGE
    submission: {length: 2, origins: [{type: Collected, source: Vendor}]}
