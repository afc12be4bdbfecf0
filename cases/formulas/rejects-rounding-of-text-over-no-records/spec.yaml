yamaa: "1.0"
type: spec
domain: ADLB
keys: [USUBJID]

input:
  LB: input/lb.csv

output:
  path: adlb.csv
  columns: [USUBJID, AVAL]

columns:
  - {name: USUBJID, type: str, derivation: LB.USUBJID}

  - name: AVAL
    type: float
    derivation:
      round_half_away_from_zero: {source: LB.LBORRES, digits: 1}
