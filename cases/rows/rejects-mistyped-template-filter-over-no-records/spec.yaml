yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]
base: DM

input:
  DM: {path: input/dm.csv, types: {AGE: int}}

output:
  path: adsl.csv
  columns: [USUBJID, AGE]

rows:
  - {id: adults, dataset: DM, filter: DM.AGE >= '18'}

columns:
  - {name: USUBJID, type: str, derivation: DM.USUBJID}
  - {name: AGE, type: int, derivation: DM.AGE}
