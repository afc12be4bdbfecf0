format: 1
files:
  input/dm.sas7bdat:
    kind: sas7bdat
    name: DM
    columns:
      - {name: USUBJID, type: char}
      - {name: CITY, type: char}
    rows:
      - [01-101, Basel]
