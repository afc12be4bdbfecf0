yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]

input:
  RAW: input/raw.csv

output:
  path: adsl.csv
  columns: [USUBJID, LIMIT]

columns:
  - {name: USUBJID, type: str, derivation: RAW.USUBJID}
  - {name: LIMIT, type: float, derivation: -9223372036854775809}
