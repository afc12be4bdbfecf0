yamaa: "1.0"
type: spec
domain: ADVS
keys: [USUBJID, VSSEQ]

input:
  VS: {path: input/vs.csv, types: {VSSEQ: int, VSDY: int}}
  EX: input/ex.csv
  SV: {path: input/sv.csv, types: {AWLO: int, AWHI: int}}

output:
  path: advs.csv
  columns: [USUBJID, VSSEQ, AVISIT]

intermediates:
  - id: PLANNED
    dataset: SV
    key: [USUBJID]
    between: {value: DOSED.DAY, lower: AWLO, upper: AWHI}
  - id: DOSED
    dataset: VS
    inner_join: EX
    key: [USUBJID]
    derivations: {USUBJID: VS.USUBJID, VSSEQ: VS.VSSEQ, DAY: VS.VSDY}

rows:
  - id: pairs
    dataset: DOSED
    derivations: {USUBJID: DOSED.USUBJID, VSSEQ: DOSED.VSSEQ, AVISIT: PLANNED.VISIT}

columns:
  - {name: USUBJID, type: str}
  - {name: VSSEQ, type: int}
  - {name: AVISIT, type: str}
