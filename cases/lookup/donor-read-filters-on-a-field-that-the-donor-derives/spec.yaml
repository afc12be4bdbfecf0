yamaa: "1.0"
type: spec
domain: ADVS
keys: [USUBJID, SVDY]

input:
  SV: {path: input/sv.csv, types: {SVDY: int}}
  EX: {path: input/ex.csv, types: {EXSTDY: int, EXDOSE: int}}

output:
  path: advs.csv
  columns: [USUBJID, SVDY, PREVDOSE, NEXTDOSE]

intermediates:
  - id: LASTDOSE
    dataset: EX
    key: [USUBJID]
    filter: EX.EXSTDY <= SV.LIMIT
    order_by: [EX.EXSTDY]
    keep: last
  - id: FIRSTLATER
    dataset: EX
    key: [USUBJID]
    filter: EX.EXSTDY > LIMIT
    order_by: [EX.EXSTDY]
    keep: first
  - id: VISITS
    dataset: SV
    derivations:
      LIMIT: SVDY - 1
      PREVDOSE: LASTDOSE.EXDOSE
      NEXTDOSE: FIRSTLATER.EXDOSE

columns:
  - {name: USUBJID, type: str}
  - {name: SVDY, type: int}
  - {name: PREVDOSE, type: int}
  - {name: NEXTDOSE, type: int}

rows:
  - id: visits
    dataset: VISITS
    derivations:
      USUBJID: VISITS.USUBJID
      SVDY: VISITS.SVDY
      PREVDOSE: VISITS.PREVDOSE
      NEXTDOSE: VISITS.NEXTDOSE
