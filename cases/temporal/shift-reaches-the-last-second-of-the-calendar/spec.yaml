yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]

input:
  RAW:
    path: input/raw.csv
    types: {DTM: datetime, SECS: int}

output:
  path: adsl.csv
  columns: [USUBJID, ADTM]

columns:
  - {name: USUBJID, type: str, derivation: RAW.USUBJID}
  - name: ADTM
    type: datetime
    derivation: {shift: {type: datetime, source: RAW.DTM, amount: RAW.SECS, unit: second}}
