yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]

input:
  DM: input/dm.parquet

output:
  path: adsl.csv
  columns: [USUBJID, DOSE, NEXT]

columns:
  - {name: USUBJID, type: str, derivation: DM.USUBJID}
  - {name: DOSE, type: float, derivation: DM.DOSE}
  - {name: NEXT, type: float, derivation: DOSE + 1}
