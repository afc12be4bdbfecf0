format: 1
files:
  input/dd.sas7bdat:
    kind: sas7bdat
    name: DD
    columns:
      - {name: USUBJID, type: char}
      - {name: DDDY, type: num}
    rows: []
