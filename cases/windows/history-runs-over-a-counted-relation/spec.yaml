yamaa: "1.0"
type: spec
domain: ADEX
keys: [USUBJID, CYCLE]
input:
  EX: {path: input/ex.csv, types: {EXSTDT: date, NCYCLES: int}}
output:
  path: adex.csv
  columns: [USUBJID, CYCLE, ASTDT]
intermediates:
  - id: CYCLES
    dataset: EX
    repeat: {count: EX.NCYCLES, index: NUMBER}
    derivations: {USUBJID: EX.USUBJID, CYCLE: NUMBER, FIRSTDT: EX.EXSTDT}
rows:
  - id: cycles
    dataset: CYCLES
    derivations: {USUBJID: CYCLES.USUBJID, CYCLE: CYCLES.CYCLE, FIRSTDT: CYCLES.FIRSTDT}
columns:
  - {name: USUBJID, type: str}
  - {name: CYCLE, type: int}
  - {name: FIRSTDT, type: date}
  - name: PREVDT
    type: date
    derivation:
      row_value: {source: ASTDT, offset: -1, window: {group_by: [USUBJID], order_by: [CYCLE]}}
  - name: ASTDT
    type: date
    derivation:
      case:
        - {when: PREVDT IS NULL, then: FIRSTDT}
        - otherwise: {shift: {type: date, source: PREVDT, amount: 1, unit: month}}
