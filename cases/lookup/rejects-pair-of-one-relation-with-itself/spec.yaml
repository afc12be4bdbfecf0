yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]

input:
  RAW: input/raw.csv
  EX: {path: input/ex.csv, key: [USUBJID], types: {DOSE: int, EXDT: date}}

output:
  path: adsl.csv
  columns: [USUBJID]

intermediates:
  - id: PAIR
    dataset: EX
    inner_join: EX
    key: [USUBJID]
    derivations: {SUBJECT: EX.USUBJID}

rows:
  - {id: pairs, dataset: PAIR}

columns:
  - {name: USUBJID, type: str, derivation: PAIR.SUBJECT}
