yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]

input:
  RAW: input/raw.csv

output:
  path: adsl.csv
  report: report.csv
  columns: [USUBJID, LASTWT]

columns:
  - {name: USUBJID, type: str, derivation: RAW.USUBJID}
  - {name: LASTWT, type: int, derivation: {source: {variable: RAW.WEIGHT, order_by: [RAW.VISIT], keep: last}}}
