yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]

input:
  DM: ../input/dm.csv

output:
  relative_to: entry
  columns: [USUBJID, AGE, BMI]

columns:
  - {name: USUBJID, type: str, derivation: DM.USUBJID}
  - {name: AGE, type: int, derivation: DM.AGE}
  - {name: BMI, type: float, derivation: DM.BMI}
