yamaa: "1.0"
type: spec
domain: ADEX
keys: [USUBJID, AVISITN]

input:
  EX: {path: input/ex.csv, types: {AVISITN: int, DOSE: int}}

output:
  path: adex.csv
  report: report.csv
  columns: [USUBJID, AVISITN, HALF]

windows:
  VISITS: {group_by: [USUBJID], order_by: [AVISITN]}

columns:
  - {name: USUBJID, type: str, derivation: EX.USUBJID}
  - {name: AVISITN, type: int, derivation: EX.AVISITN}
  - {name: DOSE, type: int, derivation: EX.DOSE}
  - name: PREVHALF
    type: int
    derivation:
      row_value: {source: HALF, offset: -1, window: VISITS}
  - name: HALF
    type: int
    derivation:
      value:
        case:
          - {when: PREVHALF IS NULL, then: DOSE}
          - otherwise: PREVHALF / 2
      unconvertible: 8
