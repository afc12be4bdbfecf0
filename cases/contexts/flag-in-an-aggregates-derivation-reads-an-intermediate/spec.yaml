yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]
base: DM

input:
  DM: input/dm.csv
  EX: {path: input/ex.csv, key: [USUBJID], types: {EXSEQ: int, EXDOSE: int}}

output:
  path: adsl.csv
  columns: [USUBJID, RAISED]

intermediates:
  - {id: FIRST, dataset: EX, key: [USUBJID], order_by: [EX.EXSEQ], keep: first}

columns:
  - {name: USUBJID, type: str, derivation: DM.USUBJID}
  - name: RAISED
    type: int
    derivation:
      aggregate:
        expr: COUNT(HIGHERFL)
        derivations:
          HIGHERFL: {type: str, derivation: {flag: EX.EXDOSE > FIRST.EXDOSE}}
