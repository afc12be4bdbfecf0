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
  - id: ASSIGNED
    dataset: TA
    key:
      CODE:
        flag: {condition: ARMCD = 'A', true_value: A, false_value: B, missing: NONE}

columns:
  - {name: USUBJID, type: str, derivation: DM.USUBJID}
  - {name: ARMCD, type: str, derivation: DM.ARMCD}
  - {name: ARM, type: str, derivation: ASSIGNED.ARM}
