yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]
base: DM

input:
  DM: input/dm.csv
  TA: input/ta.csv

output:
  path: adsl.csv
  report: report.csv
  columns: [USUBJID, DOSE, SEX]

intermediates:
  - id: PLANNED
    dataset: TA
    key:
      ARM: {str_case: {source: DM.ARM, to: upper}}

columns:
  - {name: USUBJID, type: str, derivation: DM.USUBJID}
  - {name: DOSE, type: int, derivation: PLANNED.DOSE}
  - {name: SEX, type: str, derivation: {str_case: {source: DM.SEX, to: upper}}}
