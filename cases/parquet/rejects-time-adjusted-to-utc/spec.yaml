yamaa: "1.0"
type: spec
domain: ADVS
keys: [USUBJID]

input:
  VS: input/vs.parquet

output:
  path: advs.csv
  columns: [USUBJID]

columns:
  - {name: USUBJID, type: str, derivation: VS.USUBJID}
