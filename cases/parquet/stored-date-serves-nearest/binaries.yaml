format: 1
files:
  input/pc.parquet:
    kind: parquet
    columns:
      - {name: USUBJID, type: string}
      - {name: PCREFID, type: string}
      - {name: PCDT, type: date32}
    rows:
      - [01-101, S1, 2025-03-05]
      - [01-101, S2, 2025-03-12]
