yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]
base: DM

input:
  DM: input/dm.csv
  EX: {path: input/ex.csv, types: {EXSEQ: int, GIVEN: float, PLANNED: int}}

output:
  path: adsl.csv
  columns: [USUBJID, EXSEQ]

intermediates:
  - id: DOSED
    dataset: EX
    key: [USUBJID]
    derivations:
      DOSE: {first_available: {sources: [GIVEN, PLANNED]}}
    verifications:
      - unique: [USUBJID, DOSE]

columns:
  - {name: USUBJID, type: str, derivation: DM.USUBJID}
  - {name: EXSEQ, type: int, derivation: DOSED.EXSEQ}
