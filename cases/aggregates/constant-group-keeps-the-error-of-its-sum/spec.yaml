yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]
base: DM

input:
  DM: input/dm.csv
  LB:
    path: input/lb.csv
    key: [USUBJID]
    types: {LBSTRESN: float}

output:
  path: adsl.csv
  columns: [USUBJID, TOTAL, AVERAGE, VAR, SD]

columns:
  - {name: USUBJID, type: str, derivation: DM.USUBJID}
  - {name: TOTAL, type: float, derivation: {aggregate: SUM(LB.LBSTRESN)}}
  - {name: AVERAGE, type: float, derivation: {aggregate: MEAN(LB.LBSTRESN)}}
  - {name: VAR, type: float, derivation: {aggregate: VARIANCE(LB.LBSTRESN)}}
  - {name: SD, type: float, derivation: {aggregate: STDDEV(LB.LBSTRESN)}}
