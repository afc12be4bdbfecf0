yamaa: "1.0"
type: spec
domain: DM
keys: [USUBJID]
model: SDTM

input:
  RAW: input/demog.csv

output:
  path: dm.csv
  columns: [USUBJID, GRADE, NOTE]

columns:
  - {name: USUBJID, type: str, derivation: RAW.USUBJID}
  - name: GRADE
    type: int
    derivation: RAW.GRADE
    submission: {codelist: GRADE, origins: [{type: Collected, source: Vendor}]}
  - name: NOTE
    type: str
    derivation: RAW.NOTE
    submission:
      origins: [{type: Collected, source: Vendor}]
      value_level:
        - {id: SEVERE, where: {GRADE: {comparator: GE, values: ["2"]}}, mandatory: true}
