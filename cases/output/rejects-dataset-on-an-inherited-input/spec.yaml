yamaa: "1.0"
type: spec
parent: standards/adsl.yaml

output:
  path: input/dm.csv
  columns: [USUBJID, SEX]
