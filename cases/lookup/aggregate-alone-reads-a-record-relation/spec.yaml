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
  columns: [USUBJID, NEARLY, HALFMG]

intermediates:
  - id: DOSES
    dataset: EX
    filter: EX.EXDOSE > 0
    derivations: {MG: EXDOSE * 10}

columns:
  - {name: USUBJID, type: str, derivation: DM.USUBJID}
  - name: NEARLY
    type: int
    derivation:
      aggregate: {expr: COUNT(DOSES.*), key: [USUBJID], filter: DOSES.EXSTDY < 8}
  - name: HALFMG
    type: int
    derivation:
      aggregate:
        key: [USUBJID]
        derivations:
          HALF: {type: int, derivation: DOSES.MG / 2}
        expr: SUM(HALF)
