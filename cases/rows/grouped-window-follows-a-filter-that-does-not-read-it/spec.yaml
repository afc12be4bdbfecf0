yamaa: "1.0"
type: spec
domain: ADVS
keys: [USUBJID]

input:
  VS: {path: input/vs.csv, types: {VSSEQ: int, WEIGHT: float}}

output:
  path: advs.csv
  columns: [USUBJID, AVAL, POSITION]

rows:
  - id: means
    group_by: [VS.USUBJID]
    filter: AVAL > 65
    derivations:
      USUBJID: VS.USUBJID
      AVAL: {aggregate: MEAN(VS.WEIGHT)}
      POSITION: {rank: {window: {order_by: [AVAL]}}}

columns:
  - {name: USUBJID, type: str}
  - {name: AVAL, type: float}
  - {name: POSITION, type: int}
