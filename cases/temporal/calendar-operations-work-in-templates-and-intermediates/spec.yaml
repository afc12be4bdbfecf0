yamaa: "1.0"
type: spec
domain: ADSV
keys: [USUBJID]

input:
  SV:
    path: input/sv.csv
    types: {SVDT: date, HOURS: float}
  EX:
    path: input/ex.csv
    types: {EXDTM: datetime}

output:
  path: adsv.csv
  columns: [USUBJID, DUEDTM, SVDUR, DOSETM, SINCE]

intermediates:
  - id: LATEDOSE
    dataset: EX
    key: [USUBJID]
    derivations:
      EXTM:
        to_time: {source: EX.EXDTM}
      EXDT:
        to_date: {source: EX.EXDTM}
    filter: EX.EXTM >= TIME '12:00'
    order_by: [EX.EXDTM]
    keep: first

rows:
  - id: visits
    dataset: SV
    derivations:
      USUBJID: SV.USUBJID
      DUEDT:
        shift: {type: date, source: SV.SVDT, amount: 1, unit: month}
      DUEDTM:
        impute: {type: datetime, source: DUEDT, time: last}
      SVDUR:
        duration_text: {source: SV.HOURS, unit: hour, decimals: 0}

columns:
  - {name: USUBJID, type: str}
  - {name: DUEDT, type: date}
  - {name: DUEDTM, type: datetime}
  - {name: SVDUR, type: str}
  - {name: DOSETM, type: time, derivation: LATEDOSE.EXTM}

  - name: SINCE
    type: str
    derivation:
      case:
        - when: DOSETM IS NOT NULL
          then:
            calendar_duration: {start: LATEDOSE.EXDT, end: SV.SVDT}
        - otherwise:
            dtc: {year: SV.YY, month: SV.MM, day: SV.DD, placeholders: true}
