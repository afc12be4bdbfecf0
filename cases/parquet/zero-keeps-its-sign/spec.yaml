yamaa: "1.0"
type: spec
domain: ADLB
keys: [USUBJID]

input:
  LB: input/lb.parquet

output:
  path: adlb.parquet
  columns: [USUBJID, CHG, PCHG]

columns:
  - {name: USUBJID, type: str, derivation: LB.USUBJID}
  - {name: BASE, type: float, derivation: LB.BASE}
  - {name: CHG, type: float, derivation: LB.CHG}
  - {name: PCHG, type: float, derivation: 100 * CHG / BASE}
