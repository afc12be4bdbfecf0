yamaa: "1.0"
type: spec
domain: ADEX
keys: [USUBJID, ADT]

input:
  EX: {path: input/ex.csv, types: {EXSTDT: date, EXENDT: date}}

output:
  path: adex.csv
  columns: [USUBJID, ADT, WEIGHT, ASEQ]

intermediates:
  - id: COURSES
    dataset: EX
    filter: EX.EXENDT IS NOT NULL
  - id: DAYS
    dataset: COURSES
    repeat:
      count: {diff: {type: date, start: COURSES.EXSTDT, end: COURSES.EXENDT, unit: day, closed: both}}
      index: NUMBER
    filter: NUMBER <> 2
    derivations:
      USUBJID: COURSES.USUBJID
      ELAPSED: NUMBER - 1
      ADT: {shift: {type: date, source: COURSES.EXSTDT, days: ELAPSED}}
      WEIGHT: {type: int, derivation: 6 / (NUMBER - 2)}
      ASEQ: {row_number: {window: {group_by: [USUBJID], order_by: [ADT]}}}
    columns: [USUBJID, ADT, WEIGHT, ASEQ]
    verifications:
      - unique: [USUBJID, ADT]

columns:
  - {name: USUBJID, type: str}
  - {name: ADT, type: date}
  - {name: WEIGHT, type: int}
  - {name: ASEQ, type: int}

rows:
  - id: days
    dataset: DAYS
    derivations: {USUBJID: DAYS.USUBJID, ADT: DAYS.ADT, WEIGHT: DAYS.WEIGHT, ASEQ: DAYS.ASEQ}
