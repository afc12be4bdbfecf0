yamaa: "1.0"
type: spec
domain: ADLB
keys: [USUBJID, ASEQ]

input:
  LB: {path: input/lb.csv, types: {ADT: date, TRTSDT: date, AVAL: float}}

output:
  path: adlb.csv
  columns: [USUBJID, ASEQ, RANKED, PREV, CARRIED, ABLFL, AVG]
  order_by: [AVG]
  decimals: 2

windows:
  BYDATE: {order_by: [ADT]}

columns:
  - {name: USUBJID, type: str, derivation: LB.USUBJID}
  - {name: ASEQ, type: int, derivation: {row_number: {window: {order_by: [LB.ADT]}}}}
  - {name: ADT, type: date, derivation: LB.ADT}
  - {name: TRTSDT, type: date, derivation: LB.TRTSDT}
  - {name: AVAL, type: float, derivation: LB.AVAL}
  - {name: RANKED, type: int, derivation: {rank: {window: BYDATE}}}
  - {name: PREV, type: float, derivation: {row_value: {source: AVAL, offset: -1, window: BYDATE}}}
  - {name: CARRIED, type: float, derivation: {locf: {source: AVAL, window: BYDATE}}}
  - name: ABLFL
    type: str
    derivation:
      baseline_flag: {source: AVAL, date: ADT, reference: TRTSDT, window: BYDATE}
  - {name: AVG, type: float, derivation: {aggregate: {expr: MEAN(AVAL), group_by: [USUBJID]}}}
