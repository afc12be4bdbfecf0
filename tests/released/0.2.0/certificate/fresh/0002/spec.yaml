yamaa: '1.0'
type: spec
domain: OUT
input:
  DM:
    path: input/dm.csv
    key: [USUBJID]
    types: {SEQ: int, DY: int, RESULT: float, LIMIT: float}
  LB:
    path: input/lb.csv
    key: [USUBJID]
    types: {SEQ: int, DY: int, RESULT: float, LIMIT: float}
keys: [USUBJID]
base: LB
output:
  path: out.csv
  columns: [USUBJID, VAR1, VAR2, VAR3, VAR4, VAR5, VAR6]
  order_by: [VAR2]
columns:
- {name: USUBJID, type: str, derivation: LB.USUBJID}
- name: VAR1
  type: str
  derivation:
    date_text:
      source: LOOKUP1.DTC
      forms: [yyyymmdd, ddmonyyyy, mdy_slash, iso, monyyyy]
      invalid: '2024-02-29'
- name: VAR2
  type: str
  derivation: {value: LOOKUP1.LIMIT, unconvertible: a}
- name: VAR3
  type: float
  derivation:
    duration_value: {source: DM.DUR, unit: minute}
- {name: VAR4, type: int, derivation: LOOKUP1.DY}
- name: VAR5
  type: str
  derivation:
    flag: {condition: VAR2 IS NOT NULL, false_value: 'a,b', missing: "stra\xDFe \xC9\xE9"}
- name: VAR6
  type: float
  derivation: {aggregate: Q1(DM.DY)}
intermediates:
- id: LOOKUP1
  dataset: DM
  key: [USUBJID]
  filter: DM.NOTE IS NOT NULL AND NOT DM.RESULT <> -0.68 OR DM.SEQ NOT BETWEEN 3 AND -1
  order_by:
  - {variable: DM.YY, direction: desc}
  keep: first
  absent: null
