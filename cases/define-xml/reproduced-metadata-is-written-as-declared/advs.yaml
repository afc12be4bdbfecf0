yamaa: "1.0"
type: spec
domain: ADVS
model: ADaM
keys: [USUBJID, PARAMCD]

input:
  RAW: input/raw_advs.csv

output:
  path: advs.csv
  columns: [USUBJID, PARAMCD, AVAL]

submission:
  label: Vital Signs Analysis
  class: BASIC DATA STRUCTURE
  structure: One record per parameter per subject
  repeating: true
  mode: reproduced
  artifact: datasets/advs.xpt

columns:
  - name: USUBJID
    type: str
    label: Unique Subject Identifier
    derivation: RAW.USUBJID
    submission: {data_type: text, mandatory: false, length: 3, key_sequence: 2}
  - name: PARAMCD
    type: str
    label: Parameter Code
    derivation: RAW.PARAMCD
    submission:
      data_type: text
      mandatory: true
      length: 8
      codelist: PARAMCD
      origins: [{type: Predecessor, description: VS.VSTESTCD}]
  - name: AVAL
    type: float
    label: Analysis Value
    derivation: RAW.AVAL
    submission:
      data_type: integer
      mandatory: true
      length: 8
      display_format: "8."
      key_sequence: 1
      origins: [{type: Derived}]
      method: The result in standard units
      value_level:
        - {id: PULSE, where: {PARAMCD: [PULSE]}}
        - id: BOTH
          where: {PARAMCD: [PULSE, TEMP]}
          label: Any Result
          data_type: float
          mandatory: false
          length: 4
