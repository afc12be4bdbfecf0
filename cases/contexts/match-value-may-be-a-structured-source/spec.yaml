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
  columns: [USUBJID, ARM]

intermediates:
  - id: PLANNED
    dataset: TA
    key:
      ARMCD: {source: {variable: DM.ARMCD, absent: NONE}}

columns:
  - {name: USUBJID, type: str, derivation: DM.USUBJID}
  - {name: ARM, type: str, derivation: PLANNED.ARM}
