yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]

input:
  RAW: input/raw.csv

output:
  path: adsl.csv
  columns: [USUBJID, SEQ, NEXT]

rows:
  - {id: subjects, derivations: {NEXT: SEQ + 1}}

columns:
  - {name: USUBJID, type: str, derivation: RAW.USUBJID}
  - {name: SEQ, type: int, derivation: {row_number: {window: {order_by: [USUBJID]}}}}
  - {name: NEXT, type: int}
