format: 1
files:
  input/vs.parquet:
    kind: parquet
    columns:
      - {name: USUBJID, type: string}
      - {name: VSTM, type: "time64[ns]", counts: true}
    rows:
      - [01-101, 30600000000000]
      - [01-102, 30600000000001]
