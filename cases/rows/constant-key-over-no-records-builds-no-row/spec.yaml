yamaa: "1.0"
type: spec
domain: SUMMARY
keys: [STUDYID]

input:
  AE: {path: input/ae.csv, key: [STUDYID]}

output:
  path: summary.csv
  columns: [STUDYID, NEVENTS]

columns:
  - {name: STUDYID, type: str, derivation: "'ABC101'"}
  - {name: NEVENTS, type: int, derivation: {aggregate: COUNT(AE.*)}}
