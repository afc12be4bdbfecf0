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
  columns: [USUBJID, AGE, RATIO]

columns:
  - {name: USUBJID, type: str, derivation: RAW.USUBJID}
  - {name: AGE, type: int, derivation: RAW.AGE}
  - {name: RATIO, type: float, derivation: {aggregate: SUM(EX.DOSE) / MAX(AGE)}}
