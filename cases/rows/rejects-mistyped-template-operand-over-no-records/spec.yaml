yamaa: "1.0"
type: spec
domain: ADAE
keys: [USUBJID]

input:
  AE: input/ae.csv

output:
  path: adae.csv
  columns: [USUBJID, AESTDTC, ASTDTF]

rows:
  - id: events
    dataset: AE
    derivations:
      USUBJID: AE.USUBJID
      AESTDTC: AE.AESTDTC
      ASTDTF: {imputation_flag: {source: AESTDTC, part: date}}

columns:
  - {name: USUBJID, type: str}
  - {name: AESTDTC, type: str}
  - {name: ASTDTF, type: str}
