yamaa: "1.0"
type: spec
domain: ADLB
model: ADaM
keys: [USUBJID]

input:
  LB: input/lb.csv

output:
  path: adlb.csv
  columns: [USUBJID, AVAL]

columns:
  - {name: USUBJID, type: str, derivation: LB.USUBJID}
  - name: AVAL
    type: float
    derivation: LB.LBSTRESN
    submission:
      length: 4
      significant_digits: 1
      display_format: "5.1"
      origins: [{type: Predecessor, description: LB.LBSTRESN}]
