yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]

input:
  VS: {path: input/vs.csv, types: {VSSTRESN: int}}

output:
  path: adsl.csv
  columns: [USUBJID]

intermediates:
  - id: BODY
    dataset: VS
    pivot: {name: VSTESTCD, value: VSSTRESN, fields: [WEIGHT, HEIGHT]}

columns:
  - {name: USUBJID, type: str}

rows:
  - {id: subjects, dataset: BODY, derivations: {USUBJID: "'01-101'"}}
