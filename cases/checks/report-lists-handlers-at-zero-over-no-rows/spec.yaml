yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]
base: DM

input:
  DM: input/dm.csv
  EX: {path: input/ex.csv, key: [USUBJID]}

output:
  path: adsl.csv
  report: report.csv
  columns: [USUBJID, AGE, SEXN, TRT01A]

columns:
  - {name: USUBJID, type: str, derivation: DM.USUBJID}
  - {name: AGE, type: int, derivation: {value: DM.AGE, unconvertible: null}}
  - {name: SEXN, type: int, derivation: {mapping: {source: DM.SEX, dict: {F: 1, M: 2}}}}
  - {name: TRT01A, type: str, derivation: {source: {variable: EX.EXTRT, absent: NOT TREATED}}}
