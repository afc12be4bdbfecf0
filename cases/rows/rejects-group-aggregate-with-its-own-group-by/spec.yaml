yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]

input:
  RAW:
    path: input/raw.csv
    types: {AGE: int}

output:
  path: adsl.csv
  columns: [USUBJID, TOTAL]

rows:
  - id: subjects
    group_by: [RAW.USUBJID]
    derivations:
      TOTAL: {aggregate: {expr: SUM(RAW.AGE), group_by: [RAW.USUBJID]}}

columns:
  - {name: USUBJID, type: str, derivation: RAW.USUBJID}
  - {name: TOTAL, type: int}
