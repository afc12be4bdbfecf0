yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]

input:
  DM: input/dm.csv
  SC: {path: input/sc.csv, key: [USUBJID]}
  EX: {path: input/ex.csv, key: [USUBJID]}

output:
  path: adsl.csv
  columns: [USUBJID, TRT01A]

rows:
  - {id: subjects, dataset: DM, derivations: {TRT01A: EX.EXTRT}}

columns:
  - {name: USUBJID, type: str, derivation: SC.USUBJID}
  - {name: TRT01A, type: str}
