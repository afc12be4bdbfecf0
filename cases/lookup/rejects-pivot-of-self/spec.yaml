yamaa: "1.0"
type: spec
domain: ADVS
keys: [USUBJID, PARAMCD]

input:
  VS: {path: input/vs.csv, types: {VSSTRESN: int}}

output:
  path: advs.csv
  columns: [USUBJID, PARAMCD, AVAL, HEIGHTBL]

intermediates:
  - id: BODY
    dataset: SELF
    key: [USUBJID]
    pivot: {name: PARAMCD, value: AVAL, fields: [WEIGHT, HEIGHT]}

columns:
  - {name: USUBJID, type: str}
  - {name: PARAMCD, type: str}
  - {name: AVAL, type: int}
  - {name: HEIGHTBL, type: int, derivation: BODY.HEIGHT}

rows:
  - id: collected
    derivations: {USUBJID: VS.USUBJID, PARAMCD: VS.VSTESTCD, AVAL: VS.VSSTRESN}
