yamaa: "1.0"
type: spec
domain: ADLB
keys: [USUBJID]

input:
  LABS:
    path: input/labs.csv
    types: {CREAT: float, WBC: int}

output:
  path: adlb.csv
  columns: [USUBJID, CREAT, WBC]

columns:
  - {name: USUBJID, type: str, derivation: LABS.USUBJID}
  - {name: CREAT, type: float, derivation: LABS.CREAT}
  - {name: WBC, type: int, derivation: LABS.WBC}
