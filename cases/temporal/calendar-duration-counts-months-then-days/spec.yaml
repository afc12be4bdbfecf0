yamaa: "1.0"
type: spec
domain: MH
keys: [USUBJID]

input:
  RAW:
    path: input/raw.csv
    types: {STDT: date, ENDT: date}

output:
  path: mh.csv
  columns: [USUBJID, STDT, ENDT, MHDUR]

columns:
  - {name: USUBJID, type: str, derivation: RAW.USUBJID}
  - {name: STDT, type: date, derivation: RAW.STDT}
  - {name: ENDT, type: date, derivation: RAW.ENDT}

  - name: MHDUR
    type: str
    derivation:
      calendar_duration: {start: STDT, end: ENDT}
