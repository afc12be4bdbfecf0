yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]

input:
  RAW: input/raw.csv

output:
  path: adsl.csv
  columns: [USUBJID, TOTAL]

columns:
  - {name: USUBJID, type: str, derivation: RAW.USUBJID}
  - {name: TOTAL, type: int, derivation: {aggregate: SUM(EX.DOSE)}}
