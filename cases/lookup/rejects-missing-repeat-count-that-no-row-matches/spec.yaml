yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]
base: DM
input:
  DM: input/dm.csv
  EX: {path: input/ex.csv, types: {EXDOSE: int, NDAYS: int}}
output:
  path: adsl.csv
  columns: [USUBJID, TOTDOSE]
intermediates:
  - id: DOSES
    dataset: EX
    repeat: {count: EX.NDAYS, index: NUMBER}
    derivations: {USUBJID: EX.USUBJID, DOSE: EX.EXDOSE}
columns:
  - {name: USUBJID, type: str, derivation: DM.USUBJID}
  - {name: TOTDOSE, type: int, derivation: {aggregate: {expr: SUM(DOSES.DOSE), key: [USUBJID]}}}
