yamaa: "1.0"
type: spec
domain: ADAE
keys: [USUBJID]

input:
  AE: input/ae.csv

output:
  path: adae.csv
  columns: [USUBJID, AENTM]

columns:
  - {name: USUBJID, type: str, derivation: AE.USUBJID}

  - name: AENDTM
    type: datetime
    derivation:
      impute: {type: datetime, source: AE.AEENDTC, time: last}

  - name: AENTM
    type: time
    derivation:
      to_time: {source: AENDTM}
