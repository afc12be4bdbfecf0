yamaa: "1.0"
type: spec
domain: ADSL
model: ADaM
keys: [USUBJID]

input:
  DM: {path: study/dm.csv, schema: study/dm.yaml}

output:
  path: adsl.csv
  columns: [USUBJID, SEX]

columns:
  - {name: USUBJID, type: str, derivation: DM.USUBJID}
  - {name: SEX, type: str, derivation: DM.SEX}
