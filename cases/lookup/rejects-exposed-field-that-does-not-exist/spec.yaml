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
  columns: [USUBJID, DOSE]

intermediates:
  - {id: GIVEN, dataset: EX, key: [USUBJID], filter: EX.DOSE > 0, columns: [DOSE, ROUTE]}

columns:
  - {name: USUBJID, type: str, derivation: RAW.USUBJID}
  - {name: DOSE, type: int, derivation: GIVEN.DOSE}
