yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]

input:
  RAW: input/raw.csv

output:
  path: adsl.csv
  columns: [USUBJID, NEXT]

rows:
  - {id: subjects, group_by: [RAW.USUBJID], derivations: {NEXT: AGE + 1}}

columns:
  - {name: USUBJID, type: str, derivation: RAW.USUBJID}
  - {name: NEXT, type: int}
