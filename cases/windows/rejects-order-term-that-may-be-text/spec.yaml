yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]
base: DM

input:
  DM: input/dm.csv
  EX: {path: input/ex.csv, types: {EXSEQ: int, EXDOSE: int}}

output:
  path: adsl.csv
  columns: [USUBJID, MAXSEQ]

intermediates:
  - id: HIGHEST
    dataset: EX
    key: [USUBJID]
    derivations:
      DOSE: {first_available: {sources: [EXDOSE, EXDOSTXT]}}
      PLACE:
        row_number:
          window: {group_by: [USUBJID], order_by: [{variable: DOSE, direction: desc}]}
    filter: EX.PLACE = 1

columns:
  - {name: USUBJID, type: str, derivation: DM.USUBJID}
  - {name: MAXSEQ, type: int, derivation: HIGHEST.EXSEQ}
