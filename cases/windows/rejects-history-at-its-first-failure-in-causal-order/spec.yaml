yamaa: "1.0"
type: spec
domain: ADEX
keys: [USUBJID, AVISITN]

input:
  EX: {path: input/ex.csv, types: {AVISITN: int, DOSE: int}}

output:
  path: adex.csv
  report: report.csv
  columns: [USUBJID, AVISITN, SHARE]

windows:
  VISITS: {group_by: [USUBJID], order_by: [AVISITN]}

columns:
  - {name: USUBJID, type: str, derivation: EX.USUBJID}
  - {name: AVISITN, type: int, derivation: EX.AVISITN}
  - {name: DOSE, type: int, derivation: EX.DOSE}
  - name: PREVSHARE
    type: int
    derivation:
      row_value: {source: SHARE, offset: -1, window: VISITS}
  - name: ROOT
    type: float
    derivation:
      case:
        - {when: PREVSHARE IS NULL, then: SQRT(DOSE)}
        - otherwise: PREVSHARE
  - name: SHARE
    type: int
    derivation:
      value:
        case:
          - {when: PREVSHARE IS NULL, then: ROOT}
          - otherwise: ROOT / DOSE
      unconvertible: 4
