yamaa: "1.0"
type: spec
domain: MH
keys: [USUBJID]

input:
  RAW:
    path: input/raw.csv
    types: {STDT: date, ENDTM: datetime}

output:
  path: mh.csv
  columns: [USUBJID, MHDUR]

columns:
  - {name: USUBJID, type: str, derivation: RAW.USUBJID}
  - {name: STDT, type: date, derivation: RAW.STDT}
  - {name: ENDTM, type: datetime, derivation: RAW.ENDTM}

  - name: MHDUR
    type: str
    derivation:
      calendar_duration: {start: STDT, end: ENDTM}
