yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]
base: DM

input:
  DM: input/dm.csv
  EX: input/ex.csv

output:
  path: adsl.csv
  columns: [USUBJID, TRT01A]

intermediates:
  - id: DOSING
    dataset: EX
    key: [USUBJID]
    require_match: true

columns:
  - {name: USUBJID, type: str, derivation: DM.USUBJID}
  - {name: TRT01A, type: str, derivation: DOSING.EXTRT}
