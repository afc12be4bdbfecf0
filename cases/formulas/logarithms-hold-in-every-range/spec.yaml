yamaa: "1.0"
type: spec
domain: ADLB
keys: [ROW]

input:
  RAW:
    path: input/raw.csv
    types: {ROW: int, X: float}

output:
  path: adlb.csv
  columns: [ROW, NATURAL, COMMON]

columns:
  - {name: ROW, type: int, derivation: RAW.ROW}
  - {name: X, type: float, derivation: RAW.X}
  - {name: NATURAL, type: float, derivation: "LN(X)"}
  - {name: COMMON, type: float, derivation: "LOG10(X)"}
