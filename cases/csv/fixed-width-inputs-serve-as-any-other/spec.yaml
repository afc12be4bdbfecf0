yamaa: "1.0"
type: spec
domain: ADSL
keys: [SUBJID]

input:
  DM:
    path: input/dm.csv
    fixed_width:
      - {name: SUBJID, columns: 1-4}
      - {name: ARM, columns: 6-6}
  EX:
    path: input/ex.csv
    fixed_width:
      - {name: SUBJID, columns: 1-4}
      - {name: DOSE, columns: 5-8}
    types: {DOSE: int}
    key: [SUBJID]
  DS:
    path: input/ds.csv
    fixed_width:
      - {name: SUBJID, columns: 1-4}
      - {name: REASON, columns: 5-20}
    key: [SUBJID]
  AE:
    path: input/ae.csv
    fixed_width:
      - {name: SUBJID, columns: 1-4}
      - {name: TERM, columns: 5-20}
    skip: 2
    key: [SUBJID]

output:
  path: adsl.csv
  columns: [SUBJID, TOTDOSE, DCSREAS, AECOUNT]

columns:
  - {name: SUBJID, type: str}
  - {name: TOTDOSE, type: int, derivation: {aggregate: SUM(EX.DOSE)}}
  - {name: DCSREAS, type: str, derivation: DS.REASON}
  - {name: AECOUNT, type: int, derivation: {aggregate: COUNT(AE.TERM)}}

rows:
  - id: arm_a
    dataset: DM
    filter: DM.ARM = 'A'
    derivations: {SUBJID: DM.SUBJID}
