yamaa: "1.0"
type: spec
domain: ADLB
keys: [USUBJID]

input:
  LABS:
    path: input/labs.csv
    types: {COPIES: float}

output:
  path: adlb.csv
  columns: [USUBJID, AVAL, ROUNDED, AVALC]
  decimals: 2

columns:
  - {name: USUBJID, type: str, derivation: LABS.USUBJID}
  - {name: AVAL, type: float, derivation: LABS.COPIES}

  - name: ROUNDED
    type: str
    derivation:
      round_half_away_from_zero: {source: AVAL, digits: 2}

  - name: AVALC
    type: str
    derivation:
      str_decimal: {source: AVAL, decimals: 2}
