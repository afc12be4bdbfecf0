yamaa: "1.0"
type: spec
domain: ADEX
keys: [USUBJID, EXSEQ]

input:
  EX: {path: input/ex.csv, types: {EXSEQ: int}}

output:
  path: adex.csv
  columns: [USUBJID, EXSEQ, TRTA, TRTP, TRTLAST]

intermediates:
  - {id: LAST, dataset: EX, key: [USUBJID], order_by: [EX.EXSEQ], keep: last}

rows:
  - {id: doses}

columns:
  - {name: USUBJID, type: str, derivation: EX.USUBJID}
  - {name: EXSEQ, type: int, derivation: EX.EXSEQ}
  - name: TRTA
    type: str
    derivation:
      source: {variable: EX.EXTRT, order_by: [EX.EXSEQ], keep: first, absent: NONE}
  - name: TRTP
    type: str
    derivation:
      source: {variable: TRTA, order_by: [EX.EXSEQ], keep: first, absent: NONE}
  - name: TRTLAST
    type: str
    derivation:
      source: {variable: LAST.EXTRT, order_by: [EX.EXSEQ], keep: first, absent: NONE}
