yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]

input:
  RAW: input/raw.csv

output:
  path: adsl.csv
  columns: [USUBJID, P, Z]

columns:
  - {name: USUBJID, type: str, derivation: RAW.USUBJID}
  - {name: P, type: float, derivation: RAW.P}
  - {name: Z, type: float, derivation: NORM_INV(P)}
