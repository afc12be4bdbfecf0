yamaa: '1.0'
type: spec
domain: OUT
input:
  LB:
    path: input/lb.csv
    key: [USUBJID]
    types: {SEQ: int, DY: int, STDTM: datetime, ENDTM: datetime}
  EX:
    path: input/ex.csv
    key: [USUBJID]
    types: {SEQ: int, DY: int, STDTM: datetime, ENDTM: datetime}
keys: [USUBJID, SEQ]
base: LB
output:
  path: out.csv
  columns: [USUBJID, SEQ, VAR1, VAR2, DY, VAR3, VAR4]
  order_by: [USUBJID]
columns:
- {name: USUBJID, type: str, derivation: LB.USUBJID}
- {name: SEQ, type: int, derivation: LB.SEQ}
- name: VAR1
  type: float
  derivation:
    aggregate: {expr: MAX(EX.DY), filter: "EX.USUBJID <> '-aaa\xE9'"}
- name: VAR2
  type: float
  derivation:
    row_value:
      source: VAR1
      offset: 1
      window:
        group_by: [VAR1]
        order_by: [VAR1]
        filter: LB.DY < VAR1
- {name: DY, type: int, derivation: LB.DY}
- name: VAR3
  type: float
  derivation: {value: 885 + DY, unconvertible: 0.3333333333333333}
- {name: VAR4, type: datetime, derivation: LOOKUP1.STDTM}
intermediates:
- id: LOOKUP1
  dataset: EX
  key: {USUBJID: USUBJID}
  order_by:
  - EX.ENDTM
  - {variable: EX.TERM, direction: desc, nulls: last}
  keep: first
