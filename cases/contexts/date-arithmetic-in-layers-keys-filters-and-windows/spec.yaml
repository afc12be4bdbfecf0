yamaa: "1.0"
type: spec
parent: base.yaml

output:
  path: adex.csv
  columns:
    [EXSEQ, MONTHS, MONTHS_AT, ENDY, ENDY_AT, EPOCH, EPOCH_AT, SECONDS, SECONDS_AT, ENDTM, ENDTM_AT,
     DURH, DURH_AT, DURC, DURC_AT]

intermediates:
  - id: BY_MONTHS
    dataset: EX
    derivations:
      RESULT: {diff: {type: date, start: STDT, end: ENDT, unit: month}}
      POSITION: {row_number: {window: {order_by: [RESULT]}}}
    key: {RESULT: {diff: {type: date, start: STDT, end: ENDT, unit: month}}}
    filter: EX.RESULT <> 1
    order_by: [EX.EXSEQ]
    keep: last
  - id: BY_ENDY
    dataset: EX
    derivations:
      RESULT: {study_day: {source: ENDT, reference: STDT}}
      POSITION: {row_number: {window: {order_by: [RESULT]}}}
    key: {RESULT: {study_day: {source: ENDT, reference: STDT}}}
    filter: EX.RESULT <> 1
    order_by: [EX.EXSEQ]
    keep: last
  - id: BY_EPOCH
    dataset: EX
    derivations:
      RESULT: {to_epoch_day: {source: STDT}}
      POSITION: {row_number: {window: {order_by: [RESULT]}}}
    key: {RESULT: {to_epoch_day: {source: STDT}}}
    filter: EX.RESULT <> 20119
    order_by: [EX.EXSEQ]
    keep: last
  - id: BY_SECONDS
    dataset: EX
    derivations:
      RESULT: {time_of_day: {source: STDTM}}
      POSITION: {row_number: {window: {order_by: [RESULT]}}}
    key: {RESULT: {time_of_day: {source: STDTM}}}
    filter: EX.RESULT <> 43200
    order_by: [EX.EXSEQ]
    keep: last
  - id: BY_ENDTM
    dataset: EX
    derivations:
      RESULT: {shift: {type: datetime, source: STDTM, amount: HOURS, unit: hour}}
      POSITION: {row_number: {window: {order_by: [RESULT]}}}
    key: {RESULT: {shift: {type: datetime, source: STDTM, amount: HOURS, unit: hour}}}
    filter: "EX.RESULT <> DATETIME '2025-01-31T10:00:15'"
    order_by: [EX.EXSEQ]
    keep: last
  - id: BY_DURH
    dataset: EX
    derivations:
      RESULT: {duration_value: {source: EXDUR, unit: hour, invalid: -99.5}}
      POSITION: {row_number: {window: {order_by: [RESULT]}}}
    key: {RESULT: {duration_value: {source: EXDUR, unit: hour, invalid: -99.5}}}
    filter: EX.RESULT <> 1.5
    order_by: [EX.EXSEQ]
    keep: last
  - id: BY_DURC
    dataset: EX
    derivations:
      RESULT: {duration_text: {source: HOURS, unit: hour}}
      POSITION: {row_number: {window: {order_by: [RESULT]}}}
    key: {RESULT: {duration_text: {source: HOURS, unit: hour}}}
    filter: EX.RESULT <> 'PT0S'
    order_by: [EX.EXSEQ]
    keep: last

columns:
  - {name: MONTHS, derivation: {diff: {unit: month}}}
  - {name: ENDY, derivation: {study_day: {source: ENDT}}}
  - {name: EPOCH, derivation: {to_epoch_day: {source: STDT}}}
  - {name: ENDTM, derivation: {shift: {unit: hour}}}
  - {name: DURH, derivation: {duration_value: {invalid: -99.5}}}
  - {name: DURC, derivation: {duration_text: {unit: hour}}}
  - {name: MONTHS_AT, type: int, derivation: BY_MONTHS.POSITION}
  - {name: ENDY_AT, type: int, derivation: BY_ENDY.POSITION}
  - {name: EPOCH_AT, type: int, derivation: BY_EPOCH.POSITION}
  - {name: SECONDS_AT, type: int, derivation: BY_SECONDS.POSITION}
  - {name: ENDTM_AT, type: int, derivation: BY_ENDTM.POSITION}
  - {name: DURH_AT, type: int, derivation: BY_DURH.POSITION}
  - {name: DURC_AT, type: int, derivation: BY_DURC.POSITION}
