yamaa: "1.0"
type: spec
domain: ADPC
keys: [USUBJID]

input:
  PC:
    path: input/pc.csv
    types: {PCTM: time, PCDTM: datetime}

output:
  path: adpc.csv
  columns: [USUBJID, LATER]

columns:
  - {name: USUBJID, type: str, derivation: PC.USUBJID}
  - {name: PCTM, type: time, derivation: PC.PCTM}

  - name: LATER
    type: int
    derivation: PCTM + 60
