format: 1
files:
  input/lb.parquet:
    kind: parquet
    columns:
      - {name: USUBJID, type: string}
      - {name: BASE, type: double}
      - {name: CHG, type: double}
    rows:
      - [01-101, -5.0, 0.0]
      - [01-102, 5.0, -0.0]
  expected/adlb.parquet:
    kind: parquet
    columns:
      - {name: USUBJID, type: string}
      - {name: CHG, type: double}
      - {name: PCHG, type: double}
    rows:
      - [01-101, 0.0, 0.0]
      - [01-102, 0.0, 0.0]
