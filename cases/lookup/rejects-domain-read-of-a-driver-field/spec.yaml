yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]
base: DM

input:
  DM: {path: input/dm.csv, types: {RFENDY: int}}
  EX: {path: input/ex.csv, types: {EXSTDY: int, EXDOSE: int}}

output:
  path: adsl.csv
  columns: [USUBJID, EOSDY, LASTDOSE]

intermediates:
  - id: DOSING
    dataset: EX
    key: [USUBJID]
    filter: EX.EXSTDY <= ADSL.RFENDY
    order_by: [EX.EXSTDY]
    keep: last

columns:
  - {name: USUBJID, type: str, derivation: DM.USUBJID}
  - {name: EOSDY, type: int, derivation: DM.RFENDY}
  - {name: LASTDOSE, type: int, derivation: DOSING.EXDOSE}
