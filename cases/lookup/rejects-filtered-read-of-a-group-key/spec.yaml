yamaa: "1.0"
type: spec
domain: ADSU
keys: [USUBJID, PARCAT1]

input:
  SU: input/su.csv

output:
  path: adsu.csv
  columns: [USUBJID, PARCAT1]

rows:
  - id: categories
    group_by: [SU.USUBJID, SU.SUCAT]
    derivations:
      USUBJID: SU.USUBJID
      PARCAT1:
        source: {variable: SU.SUCAT, filter: SU.SUCAT = 'TOBACCO', absent: OTHER}

columns:
  - {name: USUBJID, type: str}
  - {name: PARCAT1, type: str}
