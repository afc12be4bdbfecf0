yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]

input:
  RAW: input/raw.csv

output:
  path: adsl.csv
  columns: [USUBJID, SHARE]

columns:
  - {name: USUBJID, type: str, derivation: RAW.USUBJID}
  - {name: SHARE, type: float, derivation: 1 / 9223372036854775808}
