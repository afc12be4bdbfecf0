format: 1
files:
  input/dm.parquet:
    kind: parquet
    columns:
      - {name: USUBJID, type: string}
      - {name: DOSE, type: float32}
    rows:
      - [01-101, 80.25]
      - [01-102, 0.1]
      - [01-103, 16777216.0]
      - [01-104, inf]
      - [01-105, null]
