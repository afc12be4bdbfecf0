yamaa: "1.0"
type: spec
domain: ADAE
keys: [USUBJID]

input:
  AE: input/ae.csv

output:
  path: adae.csv
  columns: [USUBJID, FIRSTDTM, LASTDTM, LEVEL, ASTDTF, ASTTMF, NEXTDTF]

columns:
  - {name: USUBJID, type: str, derivation: AE.USUBJID}

  - name: ASTDT
    type: date
    derivation:
      impute: {type: date, source: AE.AESTDTC, month: 6, day: 15}

  - name: FIRSTDTM
    type: datetime
    derivation:
      impute: {type: datetime, source: ASTDT, time: first}

  - name: LASTDTM
    type: datetime
    derivation:
      impute: {type: datetime, source: ASTDT, month: 12, day: last, time: last}

  - name: LEVEL
    type: str
    derivation:
      precision: {type: datetime, source: LASTDTM}

  - name: ASTDTF
    type: str
    derivation:
      imputation_flag: {source: FIRSTDTM, part: date}

  - name: ASTTMF
    type: str
    derivation:
      imputation_flag: {source: FIRSTDTM, part: time}

  - name: NEXTDT
    type: date
    derivation:
      shift: {type: date, source: ASTDT, amount: 1, unit: month}

  - name: NEXTDTF
    type: str
    derivation:
      imputation_flag: {source: NEXTDT, part: date}
