yamaa: "1.0"
type: spec
domain: ADAE
keys: [USUBJID]

input:
  AE:
    path: input/ae.csv
    types: {ASTDT: date}

output:
  path: adae.csv
  columns: [USUBJID, ASTDTM]

columns:
  - {name: USUBJID, type: str, derivation: AE.USUBJID}
  - {name: ASTDT, type: date, derivation: AE.ASTDT}

  - name: ASTDTM
    type: datetime
    derivation:
      impute: {type: datetime, source: ASTDT, time: first}
