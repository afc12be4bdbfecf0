yamaa: "1.0"
domain: ADSL
keys: [USUBJID]

input:
  RAW: input/raw.csv

output:
  path: adsl.csv
  columns: [USUBJID]

columns:
  - {name: USUBJID, type: str, derivation: RAW.USUBJID}
