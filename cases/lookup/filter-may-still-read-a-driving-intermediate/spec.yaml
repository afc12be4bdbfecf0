yamaa: "1.0"
type: spec
domain: ADVS
keys: [USUBJID, VSSEQ]

input:
  VS: {path: input/vs.csv, types: {VSSEQ: int, WEIGHT: float}}
  EX: {path: input/ex.csv, types: {EXDOSE: float}}

output:
  path: advs.csv
  columns: [USUBJID, VSSEQ, DOSE]

intermediates:
  - {id: HEAVY, dataset: VS, filter: VS.WEIGHT > 65}
  - {id: HIGH, dataset: EX, key: [USUBJID], filter: EX.EXDOSE > HEAVY.WEIGHT}

rows:
  - id: heavy
    dataset: HEAVY
    derivations: {USUBJID: HEAVY.USUBJID, VSSEQ: HEAVY.VSSEQ, DOSE: HIGH.EXDOSE}

columns:
  - {name: USUBJID, type: str}
  - {name: VSSEQ, type: int}
  - {name: DOSE, type: float}
