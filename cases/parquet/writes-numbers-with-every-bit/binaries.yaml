format: 1
files:
  expected/adlb.parquet:
    kind: parquet
    columns:
      - {name: USUBJID, type: string}
      - {name: AVAL, type: double}
      - {name: RECID, type: int64}
    rows:
      - [01-101, 0.30000000000000004, 9007199254740993]
      - [01-102, 5e-324, 9223372036854775807]
      - [01-103, 1.7976931348623157e308, -9223372036854775807]
      - [01-104, -1.25, 0]
