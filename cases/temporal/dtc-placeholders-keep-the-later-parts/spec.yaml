yamaa: "1.0"
type: spec
domain: AE
keys: [USUBJID]

input:
  RAW:
    path: input/raw.csv
    types: {HH: int, MI: int}

output:
  path: ae.csv
  columns: [USUBJID, KEPT, CUT, LEVEL]

columns:
  - {name: USUBJID, type: str, derivation: RAW.USUBJID}

  - name: KEPT
    type: str
    derivation:
      dtc:
        year: RAW.YY
        month: RAW.MM
        day: RAW.DD
        hour: RAW.HH
        minute: RAW.MI
        placeholders: true

  - name: CUT
    type: str
    derivation:
      dtc:
        year: RAW.YY
        month: RAW.MM
        day: RAW.DD
        hour: RAW.HH
        minute: RAW.MI
        placeholders: false

  - name: LEVEL
    type: str
    derivation:
      precision: {type: datetime, source: KEPT}
