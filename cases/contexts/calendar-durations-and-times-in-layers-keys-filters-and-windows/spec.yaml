yamaa: "1.0"
type: spec
parent: base.yaml

output:
  path: adex.csv
  columns: [EXSEQ, SPAN, SPAN_AT, STTM, STTM_AT]

intermediates:
  - id: BY_SPAN
    dataset: EX
    derivations:
      RESULT: {calendar_duration: {start: STDT, end: ENDT}}
      POSITION: {row_number: {window: {order_by: [RESULT]}}}
    key: {RESULT: {calendar_duration: {start: STDT, end: ENDT}}}
    filter: EX.RESULT <> 'P1M'
    order_by: [EX.EXSEQ]
    keep: last
  - id: BY_STTM
    dataset: EX
    derivations:
      RESULT: {to_time: {source: STDTM}}
      POSITION: {row_number: {window: {order_by: [RESULT]}}}
    key: {RESULT: {to_time: {source: STDTM}}}
    filter: "EX.RESULT <> TIME '12:00:00'"
    order_by: [EX.EXSEQ]
    keep: last

columns:
  - {name: SPAN, derivation: {calendar_duration: {end: ENDT}}}
  - {name: SPAN_AT, type: int, derivation: BY_SPAN.POSITION}
  - {name: STTM_AT, type: int, derivation: BY_STTM.POSITION}
