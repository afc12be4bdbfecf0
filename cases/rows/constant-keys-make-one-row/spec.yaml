yamaa: "1.0"
type: spec
domain: TS
keys: [STUDYID, TSSEQ]

input:
  SITES: input/sites.csv

output:
  path: ts.csv
  columns: [STUDYID, TSSEQ, TSVAL]

columns:
  - {name: STUDYID, type: str, derivation: "'XYZ-01'"}
  - {name: TSSEQ, type: int, derivation: 1}
  - {name: TSVAL, type: str, derivation: SITES.PHASE}
