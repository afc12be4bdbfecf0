yamaa: "1.0"
type: spec
domain: ADEX
keys: [USUBJID]

input:
  EX:
    path: input/ex.csv
    types: {EXTM: time}

output:
  path: adex.csv
  columns: [USUBJID, ATM]

columns:
  - {name: USUBJID, type: str, derivation: EX.USUBJID}

  - name: ATM
    type: time
    derivation: EX.EXTM
    verifications:
      - allowed_values: {values: ["08:00", "20:00:00"]}
