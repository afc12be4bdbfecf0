yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]
base: DM

input:
  DM: input/dm.csv
  EX: {path: input/ex.csv, key: [USUBJID], types: {EXSEQ: int, EXDOSE: int}}
  LEVELS: {path: input/levels.csv, key: [LASTDOSE], types: {LASTDOSE: int}}

output:
  path: adsl.csv
  columns: [USUBJID, LASTDOSE, TOTAL, LEVEL, DOSERANK]

columns:
  - {name: USUBJID, type: str, derivation: DM.USUBJID}
  - name: LASTDOSE
    type: int
    derivation:
      source:
        variable: EX.EXDOSE
        filter: EX.EXTRT = 'DRUG'
        order_by: [EX.EXSEQ]
        keep: first
        absent: -1
  - name: TOTAL
    type: int
    derivation:
      aggregate: {expr: MAX(EX.EXDOSE), filter: EX.EXTRT = 'DRUG'}
  - {name: LEVEL, type: str, derivation: LEVELS.LEVEL}
  - name: DOSERANK
    type: int
    derivation:
      rank: {window: {order_by: [LASTDOSE], filter: LASTDOSE >= 0}}
