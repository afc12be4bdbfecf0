yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]
base: DM

input:
  DM: input/dm.csv
  EX: {path: input/ex.csv, types: {EXSTDY: int, WEEKS: int, EXDOSE: int}}

output:
  path: adsl.csv
  columns: [USUBJID, NDOSES, TOTDOSE, LASTDY]

intermediates:
  - id: DOSES
    dataset: EX
    repeat: {count: EX.WEEKS * 2, index: NUMBER}
    derivations:
      USUBJID: EX.USUBJID
      DOSE: EX.EXDOSE
      ADY: EX.EXSTDY + 3 * (NUMBER - 1)
  - {id: LASTDOSE, dataset: DOSES, key: [USUBJID], order_by: [DOSES.ADY], keep: last}

columns:
  - {name: USUBJID, type: str, derivation: DM.USUBJID}
  - {name: NDOSES, type: int, derivation: {aggregate: COUNT(DOSES.*)}}
  - {name: TOTDOSE, type: int, derivation: {aggregate: {expr: SUM(DOSES.DOSE), key: [USUBJID]}}}
  - {name: LASTDY, type: int, derivation: LASTDOSE.ADY}
