yamaa: "1.0"
type: spec
domain: ADVS
keys: [USUBJID]

input:
  VS:
    path: input/vs.csv
    types: {VSDTM: datetime}

output:
  path: advs.csv
  columns: [USUBJID, ATM]

columns:
  - {name: USUBJID, type: str, derivation: VS.USUBJID}

  - name: ATM
    type: time
    derivation: VS.VSDTM
