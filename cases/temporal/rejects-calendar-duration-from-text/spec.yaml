yamaa: "1.0"
type: spec
domain: MH
keys: [USUBJID]

input:
  RAW:
    path: input/raw.csv
    types: {ENDT: date}

output:
  path: mh.csv
  columns: [USUBJID, MHDUR]

columns:
  - {name: USUBJID, type: str, derivation: RAW.USUBJID}
  - {name: MHSTDTC, type: str, derivation: RAW.MHSTDTC}
  - {name: ENDT, type: date, derivation: RAW.ENDT}

  - name: MHDUR
    type: str
    derivation:
      calendar_duration: {start: MHSTDTC, end: ENDT}
