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
  - {id: subjects, derivations: {TOTAL: {aggregate: SUM(RAW.AGE)}}}

columns:
  - {name: USUBJID, type: str, derivation: RAW.USUBJID}
  - {name: TOTAL, type: int}
