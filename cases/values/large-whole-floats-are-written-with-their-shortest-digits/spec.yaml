yamaa: "1.0"
type: spec
domain: ADLB
keys: [USUBJID]

input:
  LB:
    path: input/lb.csv
    types: {COPIES: float}

output:
  path: adlb.csv
  columns: [USUBJID, AVAL, AVALC]

columns:
  - {name: USUBJID, type: str, derivation: LB.USUBJID}
  - {name: AVAL, type: float, derivation: LB.COPIES}
  - {name: AVALC, type: str, derivation: AVAL}
