format: 1
files:
  input/ae.parquet:
    kind: parquet
    columns:
      - {name: USUBJID, type: string}
      - {name: AESEQ, type: int64}
    rows:
      - [01-101, 1]
      - [01-102, 1]
  input/cm.parquet:
    kind: parquet
    columns:
      - {name: USUBJID, type: string}
      - {name: CMSEQ, type: int64}
    rows:
      - [01-101, 1]
      - [01-101, 2]
