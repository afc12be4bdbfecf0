yamaa: "1.0"
type: spec
domain: ADVS
keys: [USUBJID, ADY]
base: VS

input:
  VS: {path: input/vs.csv, types: {VSDY: int}}
  AW: {path: input/aw.csv, key: [USUBJID], types: {AWLO: int, AWHI: int}}

output:
  path: advs.csv
  columns: [USUBJID, ADY, AVISIT]

intermediates:
  - id: WINDOW
    dataset: AW
    key: [USUBJID]
    between: {value: ADY, lower: AWLO, upper: AWHI, closed: lower}

columns:
  - {name: USUBJID, type: str, derivation: VS.USUBJID}
  - {name: ADY, type: int, derivation: VS.VSDY}
  - {name: AVISIT, type: str, derivation: WINDOW.AVISIT}
