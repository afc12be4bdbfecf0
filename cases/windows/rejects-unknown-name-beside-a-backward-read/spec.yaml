yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]

input:
  RAW: input/raw.csv

output:
  path: adsl.csv
  columns: [USUBJID, PREV, CHG]

columns:
  - {name: USUBJID, type: str, derivation: RAW.USUBJID}
  - {name: PREV, type: str, derivation: {row_value: {source: USUBJID, offset: -1, window: {order_by: [USUBJID]}}}}
  - {name: CHG, type: int, derivation: BASE + 1}
