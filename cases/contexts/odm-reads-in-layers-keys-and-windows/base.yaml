yamaa: "1.0"
type: spec
domain: VS
keys: [SUBJID, VISITNUM]

input:
  ODM: input/odm.csv

output:
  path: vs.csv
  columns: [SUBJID, VISITNUM, WEIGHT, CARRIED]

columns:
  - {name: SUBJID, type: str}
  - {name: VISITNUM, type: int}
  - name: WEIGHT
    type: float
    derivation:
      odm: {item: ODM.IT.MASS, filter: ODM.Value <> 'ND'}
  - name: CARRIED
    type: float
    derivation:
      locf: {source: WEIGHT, window: {group_by: [SUBJID], order_by: [VISITNUM]}}

rows:
  - id: events
    group_by: [ODM.SubjectKey, ODM.StudyEventOID]
    derivations: {SUBJID: ODM.SubjectKey, VISITNUM: {odm: ODM.IT.VISITNUM}}
