format: 1
files:
  input/ex.parquet:
    kind: parquet
    columns:
      - {name: USUBJID, type: string}
      - {name: EXDOSE, type: int64}
    rows:
      - [01-101, 10]
      - [01-102, 25]
