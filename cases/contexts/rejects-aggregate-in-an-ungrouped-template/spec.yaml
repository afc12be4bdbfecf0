yamaa: "1.0"
type: spec
domain: ADEX
keys: [USUBJID, EXSEQ]

input:
  EX: {path: input/ex.csv, types: {EXSEQ: int, EXDOSE: int}}

output:
  path: adex.csv
  columns: [USUBJID, EXSEQ, TOTAL]

columns:
  - {name: USUBJID, type: str}
  - {name: EXSEQ, type: int}
  - {name: TOTAL, type: int}

rows:
  - id: doses
    derivations: {USUBJID: EX.USUBJID, EXSEQ: EX.EXSEQ, TOTAL: {aggregate: SUM(EX.EXDOSE)}}
