yamaa: "1.0"
type: spec
domain: ADQS
keys: [USUBJID]

input:
  QS: input/qs.csv

output:
  path: adqs.csv
  columns: [USUBJID, FIRST, LAST]

columns:
  - {name: USUBJID, type: str, derivation: QS.USUBJID}
  - {name: FIRST, type: int, derivation: QS.Q1}
  - {name: LAST, type: int, derivation: QS.Q1100}
