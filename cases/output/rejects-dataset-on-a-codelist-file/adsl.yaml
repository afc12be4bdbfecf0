yamaa: "1.0"
type: spec
domain: ADSL
model: ADaM
keys: [USUBJID]

input:
  DM: input/dm.csv

output:
  path: terms.csv
  columns: [USUBJID, SEX]

columns:
  - {name: USUBJID, type: str, derivation: DM.USUBJID}
  - {name: SEX, type: str, derivation: DM.SEX}
