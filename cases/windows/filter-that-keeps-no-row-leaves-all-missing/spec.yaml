yamaa: "1.0"
type: spec
domain: ADLB
keys: [USUBJID, ADT]

input:
  LB: {path: input/lb.csv, types: {ADT: date, TRTSDT: date, AVAL: float}}

output:
  path: adlb.csv
  columns: [USUBJID, ADT, NUMBERED, RANKED, PREV, CARRIED, ABLFL, NHIGH]

windows:
  HIGH: {group_by: [USUBJID], order_by: [ADT], filter: AVAL > 100}

columns:
  - {name: USUBJID, type: str, derivation: LB.USUBJID}
  - {name: ADT, type: date, derivation: LB.ADT}
  - {name: TRTSDT, type: date, derivation: LB.TRTSDT}
  - {name: AVAL, type: float, derivation: LB.AVAL}
  - {name: NUMBERED, type: int, derivation: {row_number: {window: HIGH}}}
  - {name: RANKED, type: int, derivation: {rank: {window: HIGH}}}
  - {name: PREV, type: float, derivation: {row_value: {source: AVAL, offset: -1, window: HIGH}}}
  - {name: CARRIED, type: float, derivation: {locf: {source: AVAL, window: HIGH}}}
  - name: ABLFL
    type: str
    derivation:
      baseline_flag: {source: AVAL, date: ADT, reference: TRTSDT, window: HIGH}
  - name: NHIGH
    type: int
    derivation:
      aggregate: {expr: COUNT(AVAL), group_by: [USUBJID], filter: AVAL > 100}
