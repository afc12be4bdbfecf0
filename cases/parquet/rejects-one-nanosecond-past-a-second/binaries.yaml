format: 1
files:
  input/dm.parquet:
    kind: parquet
    columns:
      - {name: USUBJID, type: string}
      - {name: TRTSDTM, type: "timestamp[ns]", counts: true}
    rows:
      - [01-101, 1736847000000000000]
      - [01-102, 1736847000000000001]
