yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]

input:
  RAW: input/raw.csv

output:
  path: adsl.csv
  columns: [USUBJID, LEASTC, PULSE, TEMP, HUGE]

columns:
  - {name: USUBJID, type: str, derivation: RAW.USUBJID}
  - {name: LEAST, type: int, derivation: -9223372036854775808}
  - {name: LEASTC, type: str, derivation: LEAST}
  - {name: PULSE, type: int, derivation: 098}
  - {name: NONE, type: str, derivation: null}
  - {name: TEMP, type: str, derivation: {first_available: {sources: [NONE], missing: 98.60}}}
  - {name: HUGE, type: str, derivation: 1e999}
