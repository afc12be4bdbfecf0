yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]
base: DM

input:
  DM: input/dm.csv
  EX: {path: input/ex.csv, types: {EXSEQ: int, EXDOSE: int}}

intermediates:
  - {id: FIRSTDOSE, dataset: EX, key: [USUBJID], order_by: [EX.EXSEQ], keep: first}

output:
  path: adsl.csv
  columns: [USUBJID, DIGITS]

columns:
  - {name: USUBJID, type: str, derivation: DM.USUBJID}
  - {name: DIGITS, type: int, derivation: {str_length: {source: FIRSTDOSE.EXDOSE}}}
