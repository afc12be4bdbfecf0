yamaa: "1.0"
type: spec
domain: EX
keys: [USUBJID]

input:
  EXRAW:
    path: input/exraw.csv
    types: {SECONDS: float, HOURS: float, MINUTES: int}

output:
  path: ex.csv
  columns: [USUBJID, WHOLE, TWO, MANY, FROMINT]

columns:
  - {name: USUBJID, type: str, derivation: EXRAW.USUBJID}

  - name: WHOLE
    type: str
    derivation:
      duration_text: {source: EXRAW.SECONDS, unit: second, decimals: 0}

  - name: TWO
    type: str
    derivation:
      duration_text: {source: EXRAW.SECONDS, unit: second, decimals: 2}

  - name: MANY
    type: str
    derivation:
      duration_text: {source: EXRAW.HOURS, unit: hour, decimals: 13}

  - name: FROMINT
    type: str
    derivation:
      duration_text: {source: EXRAW.MINUTES, unit: minute, decimals: 2}
