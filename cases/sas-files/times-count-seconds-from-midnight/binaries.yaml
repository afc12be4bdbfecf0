format: 1
files:
  input/vs.xpt:
    kind: xpt
    name: VS
    columns:
      - {name: USUBJID, type: char, length: 6}
      - {name: VSTM, type: num, format: TIME8.}
    rows:
      - [01-101, 30615]
      - [01-102, 0]
      - [01-103, 86399]
      - [01-104, .A]
