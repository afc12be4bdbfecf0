format: 1
files:
  input/dm.parquet:
    kind: parquet
    columns:
      - {name: USUBJID, type: string}
      - {name: RANDDTM, type: "timestamp[ms]"}
    rows:
      - [01-101, 1970-01-01T00:00:01]
      - [01-102, 1970-01-01T00:00:01.500]
