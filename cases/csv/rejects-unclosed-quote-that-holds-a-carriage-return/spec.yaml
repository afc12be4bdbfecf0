yamaa: "1.0"
type: spec
domain: AE
keys: [USUBJID]

input:
  AE_RAW: input/ae_raw.csv

output:
  path: ae.csv
  columns: [USUBJID, AETERM]

columns:
  - {name: USUBJID, type: str, derivation: AE_RAW.USUBJID}
  - {name: AETERM, type: str, derivation: AE_RAW.AETERM}
