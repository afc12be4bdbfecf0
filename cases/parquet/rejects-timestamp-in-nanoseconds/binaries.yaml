format: 1
files:
  input/dm.parquet:
    kind: parquet
    columns:
      - {name: USUBJID, type: string}
      - {name: TRTSDTM, type: "timestamp[ns]"}
    rows:
      - [01-101, 2025-01-14T09:30:00]
