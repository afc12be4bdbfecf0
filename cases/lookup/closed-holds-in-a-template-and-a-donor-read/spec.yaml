yamaa: "1.0"
type: spec
domain: ADAE
keys: [USUBJID, AESEQ]

input:
  AE: {path: input/ae.csv, types: {AESEQ: int, AESTDT: date}}
  SE: {path: input/se.csv, key: [USUBJID], types: {PERIOD: int, SESTDT: date, SEENDT: date}}

output:
  path: adae.csv
  columns: [USUBJID, AESEQ, PLEFT, PRIGHT]

intermediates:
  - id: ONSET
    dataset: SE
    key: [USUBJID]
    between: {value: AESTDT, lower: SESTDT, upper: SEENDT, closed: left}
  - id: EVENTS
    dataset: AE
    derivations: {PERIOD: ONSET.PERIOD}

columns:
  - {name: USUBJID, type: str}
  - {name: AESEQ, type: int}
  - {name: PLEFT, type: int}
  - {name: PRIGHT, type: int}

rows:
  - id: events
    dataset: EVENTS
    derivations:
      USUBJID: EVENTS.USUBJID
      AESEQ: EVENTS.AESEQ
      PLEFT: EVENTS.PERIOD
      PRIGHT:
        source:
          variable: SE.PERIOD
          between: {value: EVENTS.AESTDT, lower: SESTDT, upper: SEENDT, closed: right}
