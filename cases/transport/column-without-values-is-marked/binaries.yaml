format: 1
files:
  expected/vs.xpt:
    kind: xpt
    name: VS
    label: Vital Signs
    columns:
      - {name: USUBJID, type: char, length: 6, label: Unique Subject Identifier}
      - {name: VSTESTCD, type: char, length: 5, label: Test Short Name}
      - {name: VSORRES, type: char, length: 2, label: Result}
      - {name: VSSTRESN, type: num, label: Numeric Result}
      - {name: VSSTAT, type: char, length: 1, label: Completion Status}
    rows:
      - [01-101, PULSE, "72", ., ""]
      - [01-101, TEMP, "", ., ""]
      - [01-102, PULSE, "", ., ""]
