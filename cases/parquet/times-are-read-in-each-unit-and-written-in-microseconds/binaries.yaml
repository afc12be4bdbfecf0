format: 1
files:
  input/vs.parquet:
    kind: parquet
    columns:
      - {name: USUBJID, type: string}
      - {name: MILLI, type: "time32[ms]", counts: true}
      - {name: MICRO, type: "time64[us]", counts: true}
      - {name: NANO, type: "time64[ns]", counts: true}
    rows:
      - [01-101, 30615000, 30615000000, 30615000000000]
      - [01-102, 86399000, 0, 86399000000000]
      - [01-103, null, null, null]
  expected/advs.parquet:
    kind: parquet
    columns:
      - {name: USUBJID, type: string}
      - {name: MILLI, type: "time64[us]"}
      - {name: MICRO, type: "time64[us]"}
      - {name: NANO, type: "time64[us]"}
      - {name: SAMEFL, type: string}
    rows:
      - [01-101, "08:30:15", "08:30:15", "08:30:15", Y]
      - [01-102, "23:59:59", "00:00:00", "23:59:59", null]
      - [01-103, null, null, null, null]
