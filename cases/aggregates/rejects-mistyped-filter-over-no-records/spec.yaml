yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]
base: DM

input:
  DM: {path: input/dm.csv, types: {AGE: int}}
  EX: {path: input/ex.csv, key: [USUBJID], types: {EXDOSE: int}}

output:
  path: adsl.csv
  columns: [USUBJID, AGE, NDOSES]

columns:
  - {name: USUBJID, type: str, derivation: DM.USUBJID}
  - {name: AGE, type: int, derivation: DM.AGE}
  - name: NDOSES
    type: int
    derivation:
      aggregate: {expr: COUNT(EX.*), filter: EX.EXDOSE > '0'}
