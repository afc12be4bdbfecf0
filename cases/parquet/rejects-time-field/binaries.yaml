format: 1
files:
  input/vs.parquet:
    kind: parquet
    columns:
      - {name: USUBJID, type: string}
      - {name: VSTM, type: "time64[us]"}
    rows:
      - [01-101, "08:30:00"]
