yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]
base: DM

input:
  DM: {path: input/dm.csv, types: {RFENDY: int}}
  EX: {path: input/ex.csv, key: [USUBJID], types: {EXSTDY: int, EXDOSE: int}}

output:
  path: adsl.csv
  columns: [USUBJID, EOSDY, LASTDOSE]

columns:
  - {name: USUBJID, type: str, derivation: DM.USUBJID}
  - {name: EOSDY, type: int, derivation: DM.RFENDY}
  - name: LASTDOSE
    type: int
    derivation:
      source: {variable: EX.EXDOSE, filter: EX.EXSTDY <= ADSL.EOSDY}
