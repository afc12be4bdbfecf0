yamaa: "1.0"
type: spec
domain: ADAE
model: ADaM
keys: [USUBJID]

input:
  AE: {path: ae.csv, schema: ae.yaml}

output:
  path: adae.csv
  columns: [USUBJID, TERMLEN]

columns:
  - {name: USUBJID, type: str, derivation: AE.USUBJID}
  - {name: TERMLEN, type: int, derivation: {str_length: {source: AE.AETERM}}}
