yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]

input:
  DM: input/dm.csv

output:
  path: adsl.csv
  report: report.csv
  columns: [USUBJID, SEX]

columns:
  - {name: USUBJID, type: str, derivation: DM.USUBJID}
  - {name: SEX, type: str, derivation: DM.SEX}

verifications:
  - row_count: {filter: SEX = 'F', min_fraction: 0.5, severity: warning}
