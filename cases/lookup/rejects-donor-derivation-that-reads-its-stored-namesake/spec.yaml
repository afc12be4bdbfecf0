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
  columns: [USUBJID, STUDYID]

intermediates:
  - id: DOSING
    dataset: EX
    key: [USUBJID]
    derivations: {STUDYID: EX.STUDYID}

columns:
  - {name: USUBJID, type: str, derivation: DM.USUBJID}
  - {name: STUDYID, type: str, derivation: DOSING.STUDYID}
