yamaa: "1.0"
type: spec
domain: ADEX
keys: [USUBJID]

input:
  EX: input/ex.csv

output:
  path: adex.csv
  columns: [USUBJID, AVAL]

rows:
  - id: total
    dataset: EX
    group_by: [EX.USUBJID]
    derivations:
      USUBJID: EX.USUBJID
      AVAL: {aggregate: SUM(EX.EXDOSE)}

columns:
  - {name: USUBJID, type: str}
  - {name: AVAL, type: float}
