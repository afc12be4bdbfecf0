yamaa: "1.0"
type: spec
domain: ADVS
keys: [USUBJID]

input:
  VS: input/vs.csv

output:
  path: advs.csv
  columns: [USUBJID, ATM, ATMC]

columns:
  - {name: USUBJID, type: str, derivation: VS.USUBJID}

  - name: ATM
    type: time
    derivation:
      value: VS.VSTIM
      unconvertible: "12:00"

  - name: ATMC
    type: str
    derivation: ATM
