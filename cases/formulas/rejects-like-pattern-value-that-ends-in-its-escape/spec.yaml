yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]

input:
  RAW: input/raw.csv

output:
  path: adsl.csv
  columns: [USUBJID, TERM, PATTERN, MATCHFL]

columns:
  - {name: USUBJID, type: str, derivation: RAW.USUBJID}
  - {name: TERM, type: str, derivation: RAW.TERM}
  - {name: PATTERN, type: str, derivation: RAW.PATTERN}
  - {name: MATCHFL, type: str, derivation: {flag: TERM LIKE PATTERN ESCAPE '!'}}
