yamaa: "1.0"
type: spec
domain: LB
keys: [USUBJID]

input:
  RAW: input/lb.parquet

output:
  path: lb.csv
  columns: [USUBJID, VISITNUM, RECID, TOTAL]

columns:
  - {name: USUBJID, type: str, derivation: RAW.USUBJID}
  - {name: VISITNUM, type: int, derivation: RAW.VISITNUM}
  - {name: RECID, type: int, derivation: RAW.RECID}
  - {name: LBDY, type: int, derivation: RAW.LBDY}
  - {name: CELLS, type: int, derivation: RAW.CELLS}
  - {name: TOTAL, type: int, derivation: VISITNUM + LBDY + CELLS}
