yamaa: "1.0"
type: spec
domain: EX
keys: [USUBJID]

input:
  EXRAW:
    path: input/exraw.csv
    types: {HOURS: float}

output:
  path: ex.csv
  columns: [USUBJID, EXDUR]

columns:
  - {name: USUBJID, type: str, derivation: EXRAW.USUBJID}

  - name: EXDUR
    type: str
    derivation:
      duration_text: {source: EXRAW.HOURS, unit: hour, decimals: -1}
