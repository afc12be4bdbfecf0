yamaa: "1.0"
type: spec
domain: ADEX
keys: [USUBJID]

input:
  EX: input/ex.parquet

output:
  path: adex.csv
  columns: [USUBJID, AVAL]

intermediates:
  - id: DOSED
    dataset: EX
    derivations: {DAILY: EX.EXDOSE * 2}

columns:
  - {name: USUBJID, type: str}
  - {name: AVAL, type: int}

rows:
  - id: daily
    dataset: DOSED
    derivations: {USUBJID: DOSED.USUBJID, AVAL: DOSED.DAILY}
