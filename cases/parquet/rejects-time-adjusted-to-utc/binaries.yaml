format: 1
files:
  input/vs.parquet:
    kind: parquet
    times_in_utc: true
    columns:
      - {name: USUBJID, type: string}
      - {name: VSTM, type: "time64[us]"}
    rows:
      - [01-101, "08:30:00"]
