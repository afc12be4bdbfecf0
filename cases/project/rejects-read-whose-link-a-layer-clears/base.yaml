yamaa: "1.0"
type: spec
domain: ADSL
model: ADaM
keys: [USUBJID]

input:
  DM: {path: dm.csv, schema: dm.yaml}

output:
  path: adsl.csv
  columns: [USUBJID, AGE]

columns:
  - {name: USUBJID, type: str, derivation: DM.USUBJID}
  - {name: AGE, type: int, derivation: DM.AGE}
