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
  columns: [USUBJID, AGE, ADULTN, DOSE, NDOSES]

filter: DM.AGE >= '18'

columns:
  - {name: USUBJID, type: str, derivation: DM.USUBJID}
  - {name: AGE, type: int, derivation: DM.AGE}
  - name: ADULTN
    type: int
    derivation:
      row_number: {window: {order_by: [USUBJID], filter: AGE >= '18'}}
  - name: DOSE
    type: int
    derivation:
      source: {variable: EX.EXDOSE, filter: EX.EXDOSE > '0'}
  - name: NDOSES
    type: int
    derivation:
      aggregate: {expr: COUNT(EX.*), filter: EX.EXDOSE > '0'}
