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
  columns: [ROW, GROWTH, SHARE]

columns:
  - {name: ROW, type: int, derivation: RAW.ROW}
  - {name: X, type: float, derivation: RAW.X}
  - {name: GROWTH, type: float, derivation: "EXP(X)"}
  - {name: SHARE, type: float, derivation: "NORM_CDF(X)"}
