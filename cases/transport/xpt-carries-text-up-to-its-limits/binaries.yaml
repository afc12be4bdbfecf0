format: 1
files:
  expected/co.xpt:
    kind: xpt
    name: CO
    label: Comments
    columns:
      - {name: USUBJID, type: char, length: 6, label: Unique Subject Identifier}
      - {name: COVAL_01, type: char, length: 200, label: Comment as the Investigator Worded It}
    rows:
      - [01-101, "The subject missed the visit and was seen at home. The subject missed the visit and was seen at home. The subject missed the visit and was seen at home. The subject missed the visit and was seen at h~"]
      - [01-102, "  indented"]
