format: 1
files:
  input/dm.sas7bdat:
    kind: sas7bdat
    name: DM
    columns:
      - {name: USUBJID, type: char}
      - {name: CITY, type: char}
    rows:
      - [01-101, Brno]
    edits:
      - {at: 70, put: "\x3C"}  # the header's code for WLATIN2
