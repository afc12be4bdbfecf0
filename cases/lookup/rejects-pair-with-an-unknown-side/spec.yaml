yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]

input:
  RAW: input/raw.csv
  EX: {path: input/ex.csv, key: [USUBJID], types: {DOSE: int, EXDT: date, EXDTM: datetime}}

output:
  path: adsl.csv
  columns: [USUBJID, DOSE]

intermediates:
  - id: PAIR
    dataset: EX
    inner_join: CM
    key: [USUBJID]
    derivations: {USUBJID: EX.USUBJID, AMOUNT: EX.DOSE}

rows:
  - {id: pairs, dataset: PAIR}

columns:
  - {name: USUBJID, type: str, derivation: PAIR.USUBJID}
  - {name: DOSE, type: int, derivation: PAIR.AMOUNT}
