yamaa: "1.0"
type: spec
domain: ADEX
keys: [USUBJID, AVISITN]

input:
  EX: {path: input/ex.csv, types: {AVISITN: int, DOSE: int}}

output:
  path: adex.csv
  columns: [USUBJID, AVISITN, LATEST, ALTERNATE]

windows:
  VISITS: {group_by: [USUBJID], order_by: [{variable: AVISITN, direction: desc}]}

columns:
  - {name: USUBJID, type: str, derivation: EX.USUBJID}
  - {name: AVISITN, type: int, derivation: EX.AVISITN}
  - {name: DOSE, type: int, derivation: EX.DOSE}
  - name: LATEST
    type: int
    derivation:
      case:
        - {when: DOSE IS NOT NULL, then: DOSE}
        - otherwise: {row_value: {source: LATEST, offset: -1, window: VISITS}}
  - name: ALTERNATE
    type: int
    derivation:
      case:
        - {when: DOSE IS NOT NULL, then: DOSE}
        - otherwise: {row_value: {source: ALTERNATE, offset: -2, window: VISITS}}
