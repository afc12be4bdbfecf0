yamaa: "1.0"
type: spec
domain: ADLB
keys: [USUBJID]

input:
  LB: input/lb.csv

output:
  path: adlb.csv
  columns: [USUBJID, ADT]

columns:
  - {name: USUBJID, type: str, derivation: LB.USUBJID}
  - {name: ADT, type: date, derivation: {to_date: {source: LB.LBDTC}}}
