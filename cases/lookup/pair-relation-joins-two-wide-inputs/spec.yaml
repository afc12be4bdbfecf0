yamaa: "1.0"
type: spec
domain: ADQS
keys: [USUBJID]

input:
  BASE: {path: input/base.csv, types: {Q519: int}}
  POST: {path: input/post.csv, types: {Q519: int}}

output:
  path: adqs.csv
  columns: [USUBJID, CHG]

intermediates:
  - id: PAIRS
    dataset: BASE
    inner_join: POST
    key: [USUBJID]
    derivations: {USUBJID: BASE.USUBJID, CHG: POST.Q519 - BASE.Q519}

columns:
  - {name: USUBJID, type: str}
  - {name: CHG, type: int}

rows:
  - id: pairs
    dataset: PAIRS
    derivations: {USUBJID: PAIRS.USUBJID, CHG: PAIRS.CHG}
