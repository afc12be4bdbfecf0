format: 1
files:
  input/vs.parquet:
    kind: parquet
    columns:
      - {name: USUBJID, type: string}
      - {name: VSTM, type: "time32[ms]", counts: true}
    rows:
      - [01-101, 86399000]
      - [01-102, 86400000]
