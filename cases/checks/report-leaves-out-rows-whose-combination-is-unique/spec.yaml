yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]

input:
  RAW: input/raw.csv

output:
  path: adsl.csv
  report: report.csv
  columns: [USUBJID, KIT]

columns:
  - {name: USUBJID, type: str, derivation: RAW.USUBJID}
  - {name: KIT, type: int, derivation: RAW.KIT}

verifications:
  - unique: {columns: [KIT], severity: warning}
