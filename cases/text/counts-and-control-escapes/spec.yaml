yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]

input:
  RAW: input/raw.csv

output:
  path: adsl.csv
  columns: [USUBJID, CENTURY, LONGFL, SPACED]

columns:
  - {name: USUBJID, type: str, derivation: RAW.USUBJID}
  - {name: TERM, type: str, derivation: RAW.TERM}
  - {name: CENTURY, type: str, derivation: {str_extract: {source: TERM, pattern: '[0-9]{2}'}}}
  - {name: LONGFL, type: str, derivation: {flag: "str_contains(TERM, 'a{1001}')"}}
  - {name: SPACED, type: str, derivation: {str_replace: {source: TERM, pattern: '\cI', replacement: _}}}
