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
        first_available: {sources: [ACTARMCD, ARMCD], missing: NONE}

columns:
  - {name: USUBJID, type: str, derivation: DM.USUBJID}
  - {name: ARMCD, type: str, derivation: DM.ARMCD}
  - {name: ACTARMCD, type: str, derivation: DM.ACTARMCD}
  - {name: ARM, type: str, derivation: ASSIGNED.ARM}
