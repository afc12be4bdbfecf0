yamaa: "1.0"
type: spec
domain: ADSL
model: ADaM
keys: [USUBJID]

input:
  RAW: input/subjects.csv

output:
  path: adsl.csv
  columns: [USUBJID, PARAMCD, SAFFL, AGE]

submission:
  label: Subject-Level Analysis Dataset
  class: SUBJECT LEVEL ANALYSIS DATASET
  structure: One record per subject
  repeating: false
  mode: reproduced

columns:
  - name: USUBJID
    type: str
    label: Unique Subject Identifier
    derivation: RAW.USUBJID
    submission: {data_type: text, mandatory: true}
  - {name: PARAMCD, type: str, derivation: "'AGE'", submission: {omitted: true}}
  - name: SAFFL
    type: str
    label: Safety Population Flag
    derivation: RAW.SAFFL
    submission: {data_type: text, mandatory: true, codelist: NY}
  - name: AGE
    type: int
    label: Age
    derivation: RAW.AGE
    submission:
      data_type: integer
      mandatory: true
      value_level:
        - {id: SAFE, where: {SAFFL: [YES]}, where_oid: WC.SAFE}
