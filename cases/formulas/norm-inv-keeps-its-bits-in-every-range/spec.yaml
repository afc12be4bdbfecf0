yamaa: "1.0"
type: spec
domain: ADLB
keys: [ROW]

input:
  RAW:
    path: input/raw.csv
    types: {ROW: int, P: float}

output:
  path: adlb.csv
  columns: [ROW, Z]

columns:
  - {name: ROW, type: int, derivation: RAW.ROW}
  - {name: P, type: float, derivation: RAW.P}
  - {name: Z, type: float, derivation: "NORM_INV(P)"}
