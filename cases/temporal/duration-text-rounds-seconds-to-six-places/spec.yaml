yamaa: "1.0"
type: spec
domain: EX
keys: [USUBJID]

input:
  EXRAW:
    path: input/exraw.csv
    types: {HOURS: float, SECONDS: float}

output:
  path: ex.csv
  columns: [USUBJID, HOURDUR, SECDUR]

columns:
  - {name: USUBJID, type: str, derivation: EXRAW.USUBJID}

  - name: HOURDUR
    type: str
    derivation:
      duration_text: {source: EXRAW.HOURS, unit: hour}

  - name: SECDUR
    type: str
    derivation:
      duration_text: {source: EXRAW.SECONDS, unit: second}
