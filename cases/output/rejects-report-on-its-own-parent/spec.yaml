yamaa: "1.0"
type: spec
parent: base.csv

output:
  path: adsl.csv
  report: base.csv
  columns: [USUBJID, SEX]
