yamaa: "1.0"
type: spec
domain: ADEX
keys: [USUBJID, EXSEQ]

input:
  EX: {path: input/ex.csv, types: {EXSEQ: int}}

output:
  path: adex.csv
  columns: [USUBJID, EXSEQ, TRTA]

rows:
  - {id: doses}

columns:
  - {name: USUBJID, type: str, derivation: EX.USUBJID}
  - {name: EXSEQ, type: int, derivation: EX.EXSEQ}
  - name: TRTA
    type: str
    derivation:
      source: {variable: EX.EXTRT, filter: EX.EXSEQ > 1, order_by: [EX.EXSEQ], keep: first}
