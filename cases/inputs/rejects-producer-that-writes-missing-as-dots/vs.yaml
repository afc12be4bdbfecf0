yamaa: "1.0"
type: spec
domain: VS
keys: [SUBJID]

input:
  RAW: input/raw.csv

output:
  path: input/vitals.csv
  columns: [SUBJID, HEIGHT]
  missing: "."

columns:
  - {name: SUBJID, type: str, label: Subject, derivation: RAW.SUBJID}
  - {name: HEIGHT, type: str, label: Height, derivation: RAW.HEIGHT}
