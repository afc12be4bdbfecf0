yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]

input:
  DM:
    path: input/dm.csv
    types: {TRTSDTM: datetime}

output:
  path: adsl.csv
  columns: [USUBJID, TARGET]

columns:
  - {name: USUBJID, type: str, derivation: DM.USUBJID}
  - {name: TRTSDTM, type: datetime, derivation: DM.TRTSDTM}

  - name: TARGET
    type: datetime
    derivation:
      shift: {type: datetime, source: TRTSDTM, amount: 1, unit: month}
