yamaa: "1.0"
type: spec
domain: ADLB
keys: [ROW]

input:
  RAW:
    path: input/raw.csv
    types: {ROW: int, X: float, Y: float}

output:
  path: adlb.csv
  columns: [ROW, RESULT]

columns:
  - {name: ROW, type: int, derivation: RAW.ROW}
  - {name: X, type: float, derivation: RAW.X}
  - {name: Y, type: float, derivation: RAW.Y}
  - {name: RESULT, type: float, derivation: "POWER(X, Y)"}
