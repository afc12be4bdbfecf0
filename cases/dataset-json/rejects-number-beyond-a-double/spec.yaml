yamaa: "1.0"
type: spec
domain: LB
keys: [USUBJID]

input:
  RAW: input/lb.json

output:
  path: lb.csv
  columns: [USUBJID, RECID, LBSTRESN]

columns:
  - {name: USUBJID, type: str, derivation: RAW.USUBJID}
  - {name: RECID, type: int, derivation: RAW.RECID}
  - {name: LBSTRESN, type: float, derivation: RAW.LBSTRESN}
