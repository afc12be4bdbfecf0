yamaa: "1.0"
type: spec
domain: ADEX
keys: [USUBJID, AVISITN]

input:
  EX: {path: input/ex.csv, types: {AVISITN: int, DOSE: int}}

output:
  path: adex.csv
  columns: [USUBJID, AVISITN, TERM]

windows:
  VISITS: {order_by: [DOSE]}

columns:
  - {name: USUBJID, type: str, derivation: EX.USUBJID}
  - {name: AVISITN, type: int, derivation: EX.AVISITN}
  - {name: DOSE, type: int, derivation: EX.DOSE}
  - name: ONEBACK
    type: int
    derivation:
      row_value: {source: TERM, offset: -1, window: VISITS}
  - name: TWOBACK
    type: int
    derivation:
      row_value: {source: TERM, offset: -2, window: VISITS}
  - name: TERM
    type: int
    derivation:
      case:
        - {when: TWOBACK IS NULL, then: DOSE}
        - otherwise: ONEBACK + TWOBACK
