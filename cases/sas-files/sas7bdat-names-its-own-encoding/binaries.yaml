format: 1
files:
  input/dm.sas7bdat:
    kind: sas7bdat
    name: DM
    columns:
      - {name: USUBJID, type: char}
      - {name: CITY, type: char}
    rows:
      - [01-101, Zürich]
  input/mh.sas7bdat:
    kind: sas7bdat
    name: MH
    columns:
      - {name: USUBJID, type: char}
      - {name: MHTERM, type: char}
    rows:
      - [01-101, Meniere's disease]
    edits:
      - {at: 70, put: "\x3E"}  # the header's code for WLATIN1
      - {replace: "Meniere's", by: "M\xE9ni\xE8re\x92s"}
