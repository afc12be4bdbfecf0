yamaa: "1.0"
type: spec
domain: ADVS
keys: [USUBJID]

input:
  VS:
    path: input/vs.csv
    types: {VSTM: time}

output:
  path: advs.csv
  columns: [USUBJID, PARAMCD]

columns:
  - {name: USUBJID, type: str, derivation: VS.USUBJID}

  - name: PARAMCD
    type: str
    derivation: VS.VSTESTCD
