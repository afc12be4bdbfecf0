yamaa: "1.0"
type: spec
domain: ADRS
keys: [USUBJID, RSSEQ]

input:
  RS: {path: input/rs.csv, types: {RSSEQ: int, ADY: int, NLES: int}}

output:
  path: adrs.csv
  report: report.csv
  columns: [USUBJID, RSSEQ, ADY, NLES]

columns:
  - {name: USUBJID, type: str, derivation: RS.USUBJID}
  - {name: RSSEQ, type: int, derivation: RS.RSSEQ}
  - {name: ADY, type: int, derivation: RS.ADY}
  - {name: NLES, type: int, derivation: RS.NLES}

verifications:
  - assert:
      when: ADY > 28 AND NLES + 1 <= 2
      require: RSSEQ > 1 AND ADY + NLES <= 60
      severity: warning
  - row_count: {filter: ADY - 1 < 10 OR NLES * 2 > 8, min: 4, max: 4}
