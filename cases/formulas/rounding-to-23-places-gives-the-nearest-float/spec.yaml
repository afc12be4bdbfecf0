yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]

input:
  RAW:
    path: input/raw.csv
    types: {MOLES: float}

output:
  path: adsl.csv
  columns: [USUBJID, AVAL]

columns:
  - {name: USUBJID, type: str, derivation: RAW.USUBJID}
  - {name: AVAL, type: float, derivation: {round_half_away_from_zero: {source: RAW.MOLES, digits: 23}}}
