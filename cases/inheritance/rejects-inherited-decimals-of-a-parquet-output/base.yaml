yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]

input:
  DM: input/dm.csv

output:
  path: standard.csv
  columns: [USUBJID, AGE, BMI]
  decimals: 1
  order_by: [{variable: AGE, direction: desc}]

columns:
  - {name: USUBJID, type: str, derivation: DM.USUBJID}
  - {name: AGE, type: int, derivation: DM.AGE}
  - {name: BMI, type: float, derivation: DM.BMI}
