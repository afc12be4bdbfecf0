yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]

input:
  RAW: input/raw.csv

output:
  path: adsl.csv
  columns: [USUBJID, ID]

columns:
  - {name: USUBJID, type: str, derivation: RAW.USUBJID}
  - {name: ID, type: str, derivation: {str_case: {source: USUBJID, to: upper, missing: [NONE]}}}
