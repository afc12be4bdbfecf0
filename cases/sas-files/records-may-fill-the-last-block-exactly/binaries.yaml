format: 1
files:
  input/dm.xpt:
    kind: xpt
    name: DM
    columns:
      - {name: USUBJID, type: char, length: 31}
      - {name: SEX, type: char, length: 1}
      - {name: AGE, type: num}
    rows:
      - [01-101, F, 54]
      - [01-102, M, 71]
