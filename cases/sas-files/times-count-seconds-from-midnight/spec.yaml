yamaa: "1.0"
type: spec
domain: ADVS
keys: [USUBJID]

input:
  VS:
    path: input/vs.xpt
    encoding: ascii
    types: {VSTM: time}

output:
  path: advs.csv
  columns: [USUBJID, VSTM]

columns:
  - {name: USUBJID, type: str, derivation: VS.USUBJID}
  - {name: VSTM, type: time, derivation: VS.VSTM}
