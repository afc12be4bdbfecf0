yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]

input:
  DM: input/dm.csv

output:
  path: adsl.csv
  columns: [USUBJID]

columns:
  - {name: USUBJID, type: str, derivation: DM.USUBJID}

verifications:
  - row_count: {min: 1}
