yamaa: "1.0"
type: spec
domain: ADRS
keys: [USUBJID, RSSEQ]

input:
  RS: {path: input/rs.csv, types: {RSSEQ: int, ADY: int, NLES: int}}

output:
  path: adrs.csv
  columns: [USUBJID, RSSEQ, ADY, NLES, SCORE, FEWFL, FEWSEQ]

columns:
  - {name: USUBJID, type: str, derivation: RS.USUBJID}
  - {name: RSSEQ, type: int, derivation: RS.RSSEQ}
  - {name: ADY, type: int, derivation: RS.ADY}
  - {name: NLES, type: int, derivation: RS.NLES}
  - name: SCORE
    type: int
    derivation:
      case:
        - {when: ADY > 28 AND NLES + 1 <= 2, then: ADY * 10 + NLES}
        - {when: ADY - 1 < 10 OR NLES * 2 > 8, then: ADY - NLES}
        - otherwise: 0 - RSSEQ
  - name: FEWFL
    type: str
    derivation:
      flag: {condition: ADY > 28 AND NLES + 1 <= 2, false_value: N, missing: null}
  - name: FEWSEQ
    type: int
    derivation:
      row_number:
        window: {group_by: [USUBJID], order_by: [RSSEQ], filter: ADY > 28 AND NLES + 1 <= 2}
