yamaa: "1.0"
type: spec
domain: ADEX
keys: [EXSEQ]

input:
  EX:
    path: input/ex.csv
    types: {EXSEQ: int, STDT: date, ENDT: date, STDTM: datetime, HOURS: float}

columns:
  - {name: EXSEQ, type: int, derivation: EX.EXSEQ}
  - {name: STDT, type: date, derivation: EX.STDT}
  - {name: ENDT, type: date, derivation: EX.ENDT}
  - {name: STDTM, type: datetime, derivation: EX.STDTM}
  - {name: EXDUR, type: str, derivation: EX.EXDUR}
  - {name: HOURS, type: float, derivation: EX.HOURS}
  - {name: MONTHS, type: int, derivation: {diff: {type: date, start: STDT, end: ENDT, unit: day}}}
  - {name: ENDY, type: int, derivation: {study_day: {source: STDT, reference: STDT}}}
  - {name: EPOCH, type: int, derivation: {to_epoch_day: {source: ENDT}}}
  - {name: SECONDS, type: int, derivation: {time_of_day: {source: STDTM}}}
  - name: ENDTM
    type: datetime
    derivation: {shift: {type: datetime, source: STDTM, amount: HOURS, unit: minute}}
  - name: DURH
    type: float
    derivation: {duration_value: {source: EXDUR, unit: hour, invalid: null}}
  - {name: DURC, type: str, derivation: {duration_text: {source: HOURS, unit: minute}}}
