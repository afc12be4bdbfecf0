yamaa: "1.0"
type: spec
domain: ADEX
keys: [EXSEQ]

input:
  EX: {path: input/ex.csv, types: {EXSEQ: int, STDT: date, ENDT: date, STDTM: datetime}}

columns:
  - {name: EXSEQ, type: int, derivation: EX.EXSEQ}
  - {name: STDT, type: date, derivation: EX.STDT}
  - {name: ENDT, type: date, derivation: EX.ENDT}
  - {name: STDTM, type: datetime, derivation: EX.STDTM}
  - {name: SPAN, type: str, derivation: {calendar_duration: {start: STDT, end: STDT}}}
  - {name: STTM, type: time, derivation: {to_time: {source: STDTM}}}
