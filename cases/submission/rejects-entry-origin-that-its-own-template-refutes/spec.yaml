yamaa: "1.0"
type: spec
domain: ADVS
model: ADaM
keys: [USUBJID, PARAMCD]

input:
  VS: input/vs.csv

output:
  path: advs.csv
  columns: [USUBJID, PARAMCD, AVALU]

rows:
  - {id: collected, derivations: {PARAMCD: "'WEIGHT'", AVALU: VS.VSSTRESU}}
  - {id: planned, derivations: {PARAMCD: "'BMI'", AVALU: "'kg/m2'"}}

columns:
  - {name: USUBJID, type: str, derivation: VS.USUBJID}
  - {name: PARAMCD, type: str}
  - name: AVALU
    type: str
    submission:
      origins: [{type: Assigned}]
      value_level:
        - {id: BMI, where: {PARAMCD: [BMI]}, origins: [{type: Derived}], method: From the units.}
