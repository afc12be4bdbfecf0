yamaa: "1.0"
type: spec
domain: DM
keys: [USUBJID]

input:
  RAW: input/raw_dm.csv

output:
  path: dm.csv
  columns: [USUBJID, SEX]

metadata: {codelists: SEX}

columns:
  - name: USUBJID
    type: str
    derivation: RAW.USUBJID
  - name: SEX
    type: str
    derivation: RAW.SEX
    metadata: {omitted: never, order: second}
