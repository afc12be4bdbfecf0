yamaa: "1.0"
type: spec
domain: DM
keys: [USUBJID]
model: SDTM

input:
  RAW: input/raw.csv

output:
  path: dm.csv
  columns: [USUBJID, AGE]

columns:
  - {name: USUBJID, type: str, derivation: RAW.USUBJID}
  - name: AGE
    type: str
    derivation: RAW.AGE
    submission:
      origins: [{type: Predecessor, description: Copied from the raw data}]
