yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]
input:
  DM: {path: input/dm.csv, types: {AGE: int, WEIGHT: float, TRTSDT: date}}
output:
  path: adsl.parquet
  columns: [USUBJID, AGE, WEIGHT, TRTSDT, ARM]
columns:
  - {name: USUBJID, type: str, derivation: DM.USUBJID}
  - {name: AGE, type: int, derivation: DM.AGE}
  - {name: WEIGHT, type: float, derivation: DM.WEIGHT}
  - {name: TRTSDT, type: date, derivation: DM.TRTSDT}
  - {name: ARM, type: str, derivation: DM.ARM}
