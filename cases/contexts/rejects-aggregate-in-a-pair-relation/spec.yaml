yamaa: "1.0"
type: spec
domain: ADEX
keys: [USUBJID, EXSEQ]

input:
  DM: input/dm.csv
  EX: {path: input/ex.csv, types: {EXSEQ: int, EXDOSE: int}}

output:
  path: adex.csv
  columns: [USUBJID, EXSEQ, TOTAL]

intermediates:
  - id: DOSES
    dataset: DM
    inner_join: EX
    key: [USUBJID]
    derivations:
      USUBJID: DM.USUBJID
      EXSEQ: EX.EXSEQ
      TOTAL: {type: int, derivation: {aggregate: {expr: SUM(EX.EXDOSE), key: [USUBJID]}}}

columns:
  - {name: USUBJID, type: str}
  - {name: EXSEQ, type: int}
  - {name: TOTAL, type: int}

rows:
  - id: doses
    dataset: DOSES
    derivations: {USUBJID: DOSES.USUBJID, EXSEQ: DOSES.EXSEQ, TOTAL: DOSES.TOTAL}
