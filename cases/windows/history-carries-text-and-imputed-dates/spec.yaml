yamaa: "1.0"
type: spec
domain: ADEX
keys: [USUBJID, AVISITN]

input:
  EX: {path: input/ex.csv, types: {AVISITN: int}}

output:
  path: adex.csv
  columns: [USUBJID, AVISITN, TRAIL, LASTDT, LASTDTF]

windows:
  VISITS: {group_by: [USUBJID], order_by: [AVISITN]}

columns:
  - {name: USUBJID, type: str, derivation: EX.USUBJID}
  - {name: AVISITN, type: int, derivation: EX.AVISITN}
  - name: PREVTRAIL
    type: str
    derivation:
      row_value: {source: TRAIL, offset: -1, window: VISITS}
  - name: TRAIL
    type: str
    derivation:
      case:
        - {when: PREVTRAIL IS NULL, then: EX.EXTRT}
        - otherwise: {str_template: "{PREVTRAIL}>{EX.EXTRT}"}
  - name: ASTDT
    type: date
    derivation:
      impute: {type: date, source: EX.EXSTDTC, day: first}
  - name: LASTDT
    type: date
    derivation:
      case:
        - {when: ASTDT IS NOT NULL, then: ASTDT}
        - otherwise: {row_value: {source: LASTDT, offset: -1, window: VISITS}}
  - {name: LASTDTF, type: str, derivation: {imputation_flag: {source: LASTDT, part: date}}}
