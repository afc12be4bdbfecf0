yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]
base: RAW

input:
  RAW:
    path: input/raw.csv
    types: {ADY: int, DELAY: int}
  TV: {path: input/tv.csv, types: {DAY: int}}

output:
  path: adsl.csv
  columns: [USUBJID, VISIT]

intermediates:
  - id: OPEN
    dataset: TV
    key: [USUBJID]
    derivations: {OPENS: TV.DAY + RAW.DELAY}
    between: {value: ADY, lower: OPENS}

columns:
  - {name: USUBJID, type: str, derivation: RAW.USUBJID}
  - {name: ADY, type: int, derivation: RAW.ADY}
  - {name: VISIT, type: str, derivation: OPEN.VISIT}
