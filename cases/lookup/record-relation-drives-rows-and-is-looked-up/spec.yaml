yamaa: "1.0"
type: spec
domain: ADEX
keys: [USUBJID, ADY]

input:
  EX: {path: input/ex.csv, types: {EXDOSE: int, NDAYS: int}}

output:
  path: adex.csv
  columns: [USUBJID, ADY, FIRSTDY, PREVAMT, TOTAMT]

intermediates:
  - id: DOSES
    dataset: EX
    filter: EX.EXDOSE > 0
    derivations:
      DAY: {type: int, derivation: EXSTDY}
      AMOUNT: EXDOSE * NDAYS
  - {id: FIRSTDOSE, dataset: DOSES, key: [USUBJID], order_by: [DOSES.DAY], keep: first}
  - id: PRIOR
    dataset: DOSES
    key: [USUBJID]
    filter: DOSES.DAY < ADEX.ADY
    order_by: [DOSES.DAY]
    keep: last

columns:
  - {name: USUBJID, type: str}
  - {name: ADY, type: int}
  - {name: FIRSTDY, type: int}
  - {name: PREVAMT, type: int, derivation: PRIOR.AMOUNT}
  - {name: TOTAMT, type: int, derivation: {aggregate: {expr: SUM(DOSES.AMOUNT), key: [USUBJID]}}}

rows:
  - id: doses
    dataset: DOSES
    derivations: {USUBJID: DOSES.USUBJID, ADY: DOSES.DAY, FIRSTDY: FIRSTDOSE.DAY}
