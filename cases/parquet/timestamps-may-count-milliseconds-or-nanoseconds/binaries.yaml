format: 1
files:
  input/dm.parquet:
    kind: parquet
    columns:
      - {name: USUBJID, type: string}
      - {name: RANDDTM, type: "timestamp[ms]"}
      - {name: TRTSDTM, type: "timestamp[ns]"}
    rows:
      - [01-101, 2025-01-14T09:30:00, 2025-01-14T09:30:00]
      - [01-102, 1969-12-31T23:59:59, 1969-12-31T23:59:59]
      - [01-103, 0001-01-01T00:00:00, 1677-09-21T00:12:44]
      - [01-104, 9999-12-31T23:59:59, 2262-04-11T23:47:16]
      - [01-105, null, null]
