yamaa: "1.0"
type: spec
domain: ADEX
keys: [PLACE, EXSEQ]

input:
  EX: {path: input/ex.csv, types: {EXSEQ: int, STDT: date, ENDT: date, STDTM: datetime}}
  SEQS: {path: input/seqs.csv, types: {EXSEQ: int}}

output:
  path: adex.csv
  columns: [PLACE, EXSEQ, SPAN, STTM]

intermediates:
  - id: DERIVED
    dataset: EX
    derivations:
      SPAN: {calendar_duration: {start: STDT, end: ENDT}}
      STTM: {to_time: {source: STDTM}}
  - id: PAIRED
    dataset: SEQS
    inner_join: EX
    key: [EXSEQ]
    derivations:
      EXSEQ: SEQS.EXSEQ
      SPAN: {calendar_duration: {start: EX.STDT, end: EX.ENDT}}
      STTM: {to_time: {source: EX.STDTM}}

columns:
  - {name: PLACE, type: str}
  - {name: EXSEQ, type: int}
  - {name: SPAN, type: str}
  - {name: STTM, type: time}

rows:
  - id: template
    dataset: EX
    derivations:
      PLACE: "'template'"
      EXSEQ: EX.EXSEQ
      SPAN: {calendar_duration: {start: EX.STDT, end: EX.ENDT}}
      STTM: {to_time: {source: EX.STDTM}}
  - id: group
    dataset: EX
    group_by: [EX.EXSEQ, EX.STDT, EX.ENDT, EX.STDTM]
    derivations:
      PLACE: "'group'"
      EXSEQ: EX.EXSEQ
      SPAN: {calendar_duration: {start: EX.STDT, end: EX.ENDT}}
      STTM: {to_time: {source: EX.STDTM}}
  - id: branch
    dataset: EX
    derivations:
      PLACE: "'branch'"
      EXSEQ: EX.EXSEQ
      SPAN: {case: [{when: EXSEQ > 0, then: {calendar_duration: {start: EX.STDT, end: EX.ENDT}}}]}
      STTM: {case: [{when: EXSEQ > 0, then: {to_time: {source: EX.STDTM}}}]}
  - id: intermediate
    dataset: DERIVED
    derivations:
      PLACE: "'intermediate'"
      EXSEQ: DERIVED.EXSEQ
      SPAN: DERIVED.SPAN
      STTM: DERIVED.STTM
  - id: pair
    dataset: PAIRED
    derivations: {PLACE: "'pair'", EXSEQ: PAIRED.EXSEQ, SPAN: PAIRED.SPAN, STTM: PAIRED.STTM}
