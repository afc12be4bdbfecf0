yamaa: "1.0"
type: spec
domain: ADEX
keys: [PLACE, EXSEQ]

input:
  EX:
    path: input/ex.csv
    types: {EXSEQ: int, STDT: date, ENDT: date, STDTM: datetime, HOURS: float}
  SEQS: {path: input/seqs.csv, types: {EXSEQ: int}}

output:
  path: adex.csv
  columns: [PLACE, EXSEQ, MONTHS, ENDY, EPOCH, SECONDS, ENDTM, DURH, DURC]

intermediates:
  - id: DERIVED
    dataset: EX
    derivations:
      MONTHS: {diff: {type: date, start: STDT, end: ENDT, unit: month}}
      ENDY: {study_day: {source: ENDT, reference: STDT}}
      EPOCH: {to_epoch_day: {source: STDT}}
      SECONDS: {time_of_day: {source: STDTM}}
      ENDTM: {shift: {type: datetime, source: STDTM, amount: HOURS, unit: hour}}
      DURH: {duration_value: {source: EXDUR, unit: hour, invalid: -99.5}}
      DURC: {duration_text: {source: HOURS, unit: hour}}
  - id: PAIRED
    dataset: SEQS
    inner_join: EX
    key: [EXSEQ]
    derivations:
      EXSEQ: SEQS.EXSEQ
      MONTHS: {diff: {type: date, start: EX.STDT, end: EX.ENDT, unit: month}}
      ENDY: {study_day: {source: EX.ENDT, reference: EX.STDT}}
      EPOCH: {to_epoch_day: {source: EX.STDT}}
      SECONDS: {time_of_day: {source: EX.STDTM}}
      ENDTM: {shift: {type: datetime, source: EX.STDTM, amount: EX.HOURS, unit: hour}}
      DURH: {duration_value: {source: EX.EXDUR, unit: hour, invalid: -99.5}}
      DURC: {duration_text: {source: EX.HOURS, unit: hour}}

columns:
  - {name: PLACE, type: str}
  - {name: EXSEQ, type: int}
  - {name: MONTHS, type: int}
  - {name: ENDY, type: int}
  - {name: EPOCH, type: int}
  - {name: SECONDS, type: int}
  - {name: ENDTM, type: datetime}
  - {name: DURH, type: float}
  - {name: DURC, type: str}

rows:
  - id: template
    dataset: EX
    derivations:
      PLACE: "'template'"
      EXSEQ: EX.EXSEQ
      MONTHS: {diff: {type: date, start: EX.STDT, end: EX.ENDT, unit: month}}
      ENDY: {study_day: {source: EX.ENDT, reference: EX.STDT}}
      EPOCH: {to_epoch_day: {source: EX.STDT}}
      SECONDS: {time_of_day: {source: EX.STDTM}}
      ENDTM: {shift: {type: datetime, source: EX.STDTM, amount: EX.HOURS, unit: hour}}
      DURH: {duration_value: {source: EX.EXDUR, unit: hour, invalid: -99.5}}
      DURC: {duration_text: {source: EX.HOURS, unit: hour}}
  - id: group
    dataset: EX
    group_by: [EX.EXSEQ, EX.STDT, EX.ENDT, EX.STDTM, EX.EXDUR, EX.HOURS]
    derivations:
      PLACE: "'group'"
      EXSEQ: EX.EXSEQ
      MONTHS: {diff: {type: date, start: EX.STDT, end: EX.ENDT, unit: month}}
      ENDY: {study_day: {source: EX.ENDT, reference: EX.STDT}}
      EPOCH: {to_epoch_day: {source: EX.STDT}}
      SECONDS: {time_of_day: {source: EX.STDTM}}
      ENDTM: {shift: {type: datetime, source: EX.STDTM, amount: EX.HOURS, unit: hour}}
      DURH: {duration_value: {source: EX.EXDUR, unit: hour, invalid: -99.5}}
      DURC: {duration_text: {source: EX.HOURS, unit: hour}}
  - id: branch
    dataset: EX
    derivations:
      PLACE: "'branch'"
      EXSEQ: EX.EXSEQ
      MONTHS:
        case:
          - {when: EXSEQ > 0, then: {diff: {type: date, start: EX.STDT, end: EX.ENDT, unit: month}}}
      ENDY: {case: [{when: EXSEQ > 0, then: {study_day: {source: EX.ENDT, reference: EX.STDT}}}]}
      EPOCH: {case: [{when: EXSEQ > 0, then: {to_epoch_day: {source: EX.STDT}}}]}
      SECONDS: {case: [{when: EXSEQ > 0, then: {time_of_day: {source: EX.STDTM}}}]}
      ENDTM:
        case:
          - when: EXSEQ > 0
            then: {shift: {type: datetime, source: EX.STDTM, amount: EX.HOURS, unit: hour}}
      DURH:
        case:
          - when: EXSEQ > 0
            then: {duration_value: {source: EX.EXDUR, unit: hour, invalid: -99.5}}
      DURC: {case: [{when: EXSEQ > 0, then: {duration_text: {source: EX.HOURS, unit: hour}}}]}
  - id: intermediate
    dataset: DERIVED
    derivations:
      PLACE: "'intermediate'"
      EXSEQ: DERIVED.EXSEQ
      MONTHS: DERIVED.MONTHS
      ENDY: DERIVED.ENDY
      EPOCH: DERIVED.EPOCH
      SECONDS: DERIVED.SECONDS
      ENDTM: DERIVED.ENDTM
      DURH: DERIVED.DURH
      DURC: DERIVED.DURC
  - id: pair
    dataset: PAIRED
    derivations:
      PLACE: "'pair'"
      EXSEQ: PAIRED.EXSEQ
      MONTHS: PAIRED.MONTHS
      ENDY: PAIRED.ENDY
      EPOCH: PAIRED.EPOCH
      SECONDS: PAIRED.SECONDS
      ENDTM: PAIRED.ENDTM
      DURH: PAIRED.DURH
      DURC: PAIRED.DURC
