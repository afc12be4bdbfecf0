format: 1
files:
  input/lb.parquet:
    kind: parquet
    columns:
      - {name: USUBJID, type: string}
      - {name: VISITNUM, type: int8}
      - {name: LBDY, type: int16}
      - {name: CELLS, type: int32}
      - {name: RECID, type: int64}
    rows:
      - [01-101, null, 1, 2, 11]
      - [01-102, null, 3, 4, 12]
