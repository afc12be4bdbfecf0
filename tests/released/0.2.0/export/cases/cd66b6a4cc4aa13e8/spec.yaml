yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]
input:
  DM: {path: input/dm.csv, types: {WEIGHT: float}}
output:
  path: adsl.csv
  columns: [USUBJID, WEIGHT]
columns:
  - {name: USUBJID, type: str, derivation: DM.USUBJID}
  - {name: WEIGHT, type: float, derivation: DM.WEIGHT}
