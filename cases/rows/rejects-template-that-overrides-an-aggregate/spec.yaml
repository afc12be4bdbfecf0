yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]

input:
  RAW: input/raw.csv

output:
  path: adsl.csv
  columns: [USUBJID, TOTAL]

rows:
  - {id: subjects, derivations: {TOTAL: 1}}

columns:
  - {name: USUBJID, type: str, derivation: RAW.USUBJID}
  - {name: TOTAL, type: int, derivation: {aggregate: {expr: COUNT(USUBJID), group_by: [USUBJID]}}}
