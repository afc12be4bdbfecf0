yamaa: "1.0"
type: spec
domain: ADVS
keys: [USUBJID]

input:
  VS: input/vs.csv

output:
  path: advs.csv
  columns: [USUBJID, ATM]

columns:
  - {name: USUBJID, type: str, derivation: VS.USUBJID}

  - name: ATM
    type: time
    derivation: VS.VSTIM
