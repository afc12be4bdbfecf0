yamaa: "1.0"
type: spec
domain: ADVS
keys: [USUBJID, VSSEQ]

input:
  VS: {path: input/vs.csv, types: {VSSEQ: int, WEIGHT: float}}
  EX: {path: input/ex.csv, types: {EXDOSE: float}}

output:
  path: advs.csv
  columns: [USUBJID, VSSEQ, DAILY]

intermediates:
  - id: GIVEN
    dataset: VS
    inner_join: EX
    key: [USUBJID]
    derivations: {USUBJID: VS.USUBJID, VSSEQ: VS.VSSEQ, DOSE: EX.EXDOSE}

rows:
  - {id: pairs, dataset: GIVEN, derivations: {USUBJID: GIVEN.USUBJID, VSSEQ: GIVEN.VSSEQ}}

columns:
  - {name: USUBJID, type: str}
  - {name: VSSEQ, type: int}
  - {name: DAILY, type: float, derivation: GIVEN.DOSE * 2}
