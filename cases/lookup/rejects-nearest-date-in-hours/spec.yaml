yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]
base: RAW

input:
  RAW: input/raw.csv
  EX: {path: input/ex.csv, key: [USUBJID], types: {DOSE: int, EXDT: date}}

output:
  path: adsl.csv
  columns: [USUBJID, ADT, DOSE]

intermediates:
  - {id: NEAR, dataset: EX, key: [USUBJID], nearest: {source: EXDT, to: ADT, unit: hour}}

columns:
  - {name: USUBJID, type: str, derivation: RAW.USUBJID}
  - {name: ADT, type: date, derivation: "DATE '2025-03-05'"}
  - {name: DOSE, type: int, derivation: NEAR.DOSE}
