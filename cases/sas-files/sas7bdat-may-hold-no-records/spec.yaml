yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]
base: DM

input:
  DM: input/dm.csv
  DD: {path: input/dd.sas7bdat, encoding: utf-8, key: [USUBJID], types: {DDDY: int}}

output:
  path: adsl.csv
  columns: [USUBJID, DTHDY]

columns:
  - {name: USUBJID, type: str, derivation: DM.USUBJID}
  - {name: DTHDY, type: int, derivation: {source: {variable: DD.DDDY, absent: -1}}}
