yamaa: "1.0"
type: spec
domain: AE
model: SDTM
keys: [USUBJID]

input:
  RAW: input/raw.csv

output:
  path: ae.csv
  columns: [USUBJID, AETERM]

columns:
  - {name: USUBJID, type: str, label: Unique Subject Identifier, derivation: RAW.USUBJID}
  - name: AETERM
    type: str
    label: Reported Term
    derivation:
      str_replace: {source: RAW.TERM, pattern: /, replacement: "\r\n"}
