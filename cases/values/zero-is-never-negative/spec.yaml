yamaa: "1.0"
type: spec
domain: ADVS
keys: [USUBJID]
base: VS

input:
  VS:
    path: input/vs.csv
    types: {BASE: float, CHG: float}
  EX:
    path: input/ex.csv
    key: [USUBJID]
    types: {DOSECHG: float}

output:
  path: advs.csv
  columns: [USUBJID, CHG, PCHG, PCHGC, NEGATED, PARSED, PADDED, CUTS, LEAST]

columns:
  - {name: USUBJID, type: str, derivation: VS.USUBJID}
  - {name: BASE, type: float, derivation: VS.BASE}
  - {name: CHG, type: float, derivation: VS.CHG}
  - {name: PCHG, type: float, derivation: 100 * CHG / BASE}
  - {name: PCHGC, type: str, derivation: 100 * CHG / BASE}
  - {name: NEGATED, type: str, derivation: -PCHG}

  - name: PARSED
    type: float
    derivation:
      value: VS.CHGC
      unconvertible: -0.0

  - name: PADDED
    type: str
    derivation:
      str_pad: {source: VS.CHG, width: 3}

  - name: CUTS
    type: str
    derivation:
      aggregate:
        expr: STR_JOIN(-EX.DOSECHG)
        order_by: [EX.DOSECHG]
        separator: ";"

  - name: LEAST
    type: float
    derivation:
      aggregate: MIN(-1 * ABS(EX.DOSECHG))
