yamaa: "1.0"
type: spec
domain: VS
keys: [SUBJID]

input:
  ODM: input/odm.csv
  DM: input/dm.csv

output:
  path: vs.csv
  columns: [SUBJID, WEIGHT]

intermediates:
  - id: WEIGHED
    dataset: ODM
    inner_join: DM
    key: {SUBJID: ODM.SubjectKey}
    derivations:
      SUBJID: ODM.SubjectKey
      WEIGHT: {odm: ODM.IT.WEIGHT}

columns:
  - {name: SUBJID, type: str}
  - {name: WEIGHT, type: str}

rows:
  - id: weights
    dataset: WEIGHED
    derivations: {SUBJID: WEIGHED.SUBJID, WEIGHT: WEIGHED.WEIGHT}
