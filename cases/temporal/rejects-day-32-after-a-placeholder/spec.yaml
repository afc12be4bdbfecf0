yamaa: "1.0"
type: spec
domain: AE
keys: [USUBJID]

input:
  RAW: input/raw.csv

output:
  path: ae.csv
  columns: [USUBJID, AESTDTC]

columns:
  - {name: USUBJID, type: str, derivation: RAW.USUBJID}

  - name: AESTDTC
    type: str
    derivation:
      dtc: {year: RAW.YY, month: RAW.MM, day: RAW.DD, placeholders: true}
