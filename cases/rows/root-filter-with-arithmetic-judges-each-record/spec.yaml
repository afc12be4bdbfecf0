yamaa: "1.0"
type: spec
domain: ADRS
keys: [USUBJID, RSSEQ]

input:
  RS: {path: input/rs.csv, types: {RSSEQ: int, ADY: int, NLES: int}}

filter: RS.ADY > 28 AND RS.NLES + 1 <= 2

output:
  path: adrs.csv
  columns: [USUBJID, RSSEQ, ADY, NLES]

columns:
  - {name: USUBJID, type: str, derivation: RS.USUBJID}
  - {name: RSSEQ, type: int, derivation: RS.RSSEQ}
  - {name: ADY, type: int, derivation: RS.ADY}
  - {name: NLES, type: int, derivation: RS.NLES}
