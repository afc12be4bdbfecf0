yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]
base: DM

input:
  DM: input/dm.csv
  EX: {path: input/ex.csv, types: {EXDOSE: int}}

output:
  path: adsl.csv
  columns: [USUBJID, TOTDOSE, DOSE]

intermediates:
  - {id: ACTIVE, dataset: EX, filter: EX.EXDOSE > 0}
  - id: DOSED
    dataset: DM
    inner_join: ACTIVE
    key: [USUBJID]
    derivations: {USUBJID: DM.USUBJID, AMOUNT: ACTIVE.EXDOSE}

columns:
  - {name: USUBJID, type: str, derivation: DM.USUBJID}
  - {name: TOTDOSE, type: int, derivation: {aggregate: {expr: SUM(DOSED.AMOUNT), key: [USUBJID]}}}
  - {name: DOSE, type: int, derivation: ACTIVE.EXDOSE}
