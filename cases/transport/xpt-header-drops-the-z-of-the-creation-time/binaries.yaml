format: 1
files:
  expected/dm.xpt:
    kind: xpt
    name: DM
    label: Demographics
    columns:
      - {name: USUBJID, type: char, length: 6, label: Unique Subject Identifier}
      - {name: SEX, type: char, length: 1, label: Sex}
    rows:
      - [01-101, F]
      - [01-102, M]
