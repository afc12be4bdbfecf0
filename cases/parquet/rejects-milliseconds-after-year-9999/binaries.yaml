format: 1
files:
  input/dm.parquet:
    kind: parquet
    columns:
      - {name: USUBJID, type: string}
      - {name: RANDDTM, type: "timestamp[ms]", counts: true}
    rows:
      - [01-101, 253402300799000]
      - [01-102, 253402300800000]
