format: 1
files:
  input/eg.parquet:
    kind: parquet
    columns:
      - {name: USUBJID, type: string}
      - {name: EGDT, type: date32}
    rows:
      - [01-101, 2025-03-10]
  input/pc.parquet:
    kind: parquet
    columns:
      - {name: USUBJID, type: string}
      - {name: VISITNUM, type: int64}
      - {name: PCREFID, type: string}
    rows:
      - [01-101, 1, S1]
      - [01-101, 2, S2]
  input/sv.parquet:
    kind: parquet
    columns:
      - {name: USUBJID, type: string}
      - {name: VISITNUM, type: int64}
      - {name: SVSTDT, type: date32}
    rows:
      - [01-101, 1, 2025-03-05]
      - [01-101, 2, 2025-03-12]
