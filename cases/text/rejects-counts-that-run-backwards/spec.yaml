yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]

input:
  RAW: input/raw.csv

output:
  path: adsl.csv
  columns: [USUBJID, SITE]

columns:
  - {name: USUBJID, type: str, derivation: RAW.USUBJID}
  - {name: SITE, type: str, derivation: {str_extract: {source: USUBJID, pattern: '[0-9]{3,2}'}}}
