yamaa: "1.0"
type: spec
domain: ADEX
keys: [USUBJID, EXSEQ]

input:
  DM: input/dm.csv
  EX: {path: input/ex.csv, types: {EXSEQ: int, EXDOSE: int}}

output:
  path: adex.csv
  columns: [USUBJID, EXSEQ, DOSE]

intermediates:
  - id: DOSES
    dataset: EX
    derivations:
      DOSE: {source: {variable: EXDOSE, absent: -1}}
  - id: PAIRED
    dataset: DM
    inner_join: DOSES
    key: [USUBJID]
    derivations:
      USUBJID: DM.USUBJID
      EXSEQ: DOSES.EXSEQ
      DOSE: {source: {variable: DOSES.DOSE, absent: -1}}

columns:
  - {name: USUBJID, type: str}
  - {name: EXSEQ, type: int}
  - {name: DOSE, type: int}

rows:
  - id: doses
    dataset: PAIRED
    derivations: {USUBJID: PAIRED.USUBJID, EXSEQ: PAIRED.EXSEQ, DOSE: PAIRED.DOSE}
