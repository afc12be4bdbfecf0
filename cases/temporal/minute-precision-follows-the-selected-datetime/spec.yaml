yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]
base: DM

input:
  DM: input/dm.csv
  EX:
    path: input/ex.csv
    key: [USUBJID]
    types: {EXSTDTM: datetime}

output:
  path: adsl.csv
  columns: [USUBJID, TRTSTMF, TRTETMF, SHIFTTMF, KEPTDTM, TEXTTMF]

intermediates:
  - id: FIRSTDOSE
    dataset: EX
    key: [USUBJID]
    order_by: [EX.EXSTDTM]
    keep: first

columns:
  - {name: USUBJID, type: str, derivation: DM.USUBJID}

  - name: TRTSDTM
    type: datetime
    derivation: FIRSTDOSE.EXSTDTM

  - name: TRTEDTM
    type: datetime
    derivation:
      aggregate: MAX(EX.EXSTDTM)

  - name: SHIFTDTM
    type: datetime
    derivation:
      shift: {type: datetime, source: TRTSDTM, amount: 30, unit: second}

  - name: KEPTDTM
    type: datetime
    derivation:
      impute: {type: datetime, source: TRTSDTM, time: last}

  - name: TRTSDTC
    type: str
    derivation: TRTSDTM

  - name: VIATEXT
    type: datetime
    derivation: TRTSDTC

  - name: TRTSTMF
    type: str
    derivation:
      imputation_flag: {source: TRTSDTM, part: time}

  - name: TRTETMF
    type: str
    derivation:
      imputation_flag: {source: TRTEDTM, part: time}

  - name: SHIFTTMF
    type: str
    derivation:
      imputation_flag: {source: SHIFTDTM, part: time}

  - name: TEXTTMF
    type: str
    derivation:
      imputation_flag: {source: VIATEXT, part: time}
