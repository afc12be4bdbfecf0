yamaa: "1.0"
type: spec
domain: ADLB
keys: [USUBJID]

input:
  LABS: input/labs.csv

output:
  path: adlb.csv
  columns: [USUBJID, LBORRES, AVAL, CELLS]

columns:
  - {name: USUBJID, type: str, derivation: LABS.USUBJID}
  - {name: LBORRES, type: str, derivation: LABS.LBORRES}

  - name: AVAL
    type: float
    derivation:
      value: LBORRES
      unconvertible: -999

  - name: CELLS
    type: int
    derivation:
      value: LBORRES
      unconvertible: -999
