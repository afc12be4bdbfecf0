format: 1
files:
  expected/adsl.xpt:
    kind: xpt
    name: ADSL
    label: Subject-Level Analysis Dataset
    columns:
      - {name: USUBJID, type: char, length: 6, label: Unique Subject Identifier}
      - {name: TRTSTM, type: num, label: Time of First Exposure to Treatment, format: TIME8.}
    rows:
      - [01-101, 30615]
      - [01-102, 0]
      - [01-103, 86399]
      - [01-104, .]
