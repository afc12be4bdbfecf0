yamaa: "1.0"
type: spec
domain: ADVS
model: ADaM
keys: [PARAMCD]

input:
  VS: {path: vs.csv, schema: vs.yaml}

output:
  path: advs.csv
  columns: [PARAMCD, VISIT, AVAL, ADY]

submission:
  label: Vital Signs Analysis
  class: BASIC DATA STRUCTURE
  structure: One record per parameter
  repeating: true

columns:
  - name: PARAMCD
    type: str
    label: Parameter Code
    derivation: VS.VSTESTCD
    submission: {core: Req, mandatory: true, length: 8, origins: [{type: Assigned}]}
  - copy: {dataset: VS, columns: [VISIT], submission: {core: Cond, mandatory: false}}
  - name: AVAL
    type: float
    label: Analysis Value
    derivation: VS.VSSTRESN
    submission:
      core: Req
      mandatory: false
      length: 8
      significant_digits: 2
      origins: [{type: Assigned}]
      value_level:
        - {id: TEMP, where: {PARAMCD: [TEMP]}, core: Cond, data_type: float, significant_digits: 1}
  - name: ADY
    type: int
    label: Analysis Relative Day
    derivation: VS.VSDY
    submission:
      core: Perm
      mandatory: false
      length: 4
      origins: [{type: Assigned}]
      value_level:
        - {id: TEMP, where: {PARAMCD: [TEMP]}, core: Req, data_type: integer, length: 2}
