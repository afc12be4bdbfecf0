yamaa: "1.0"
type: spec
domain: ADAE
keys: [USUBJID]

input:
  AE:
    path: input/ae.csv
    types: {TRTSDTM: datetime}

output:
  path: adae.csv
  columns: [USUBJID, ASTDTM, LEVEL]

columns:
  - {name: USUBJID, type: str, derivation: AE.USUBJID}
  - {name: TRTSDTM, type: datetime, derivation: AE.TRTSDTM}

  - name: ASTDT
    type: date
    derivation:
      impute: {type: date, source: AE.AESTDTC, day: first}

  - name: ASTDTM
    type: datetime
    derivation:
      impute: {type: datetime, source: ASTDT, time: first, not_before: TRTSDTM, fallback: TRTSDTM}

  - name: LEVEL
    type: str
    derivation:
      precision: {type: datetime, source: ASTDTM}
