yamaa: "1.0"
type: spec
domain: ADVS
model: ADaM
keys: [USUBJID, PARAMCD]

input:
  VS: input/vs.csv

output:
  path: advs.csv
  columns: [USUBJID, PARAMCD]

rows:
  - {id: collected, derivations: {PARAMCD: "'WEIGHT'"}}
  - {id: planned, derivations: {PARAMCD: "'BMI'"}}

columns:
  - {name: USUBJID, type: str, derivation: VS.USUBJID}
  - name: PARAMCD
    type: str
    submission:
      origins: [{type: Derived}]
      method: WEIGHT, or BMI on the added row.
