yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]

input:
  DM: input/dm.csv

output:
  path: adsl.csv
  columns: [USUBJID, TRTSDT]

columns:
  - {name: USUBJID, type: str, derivation: DM.USUBJID}
  - {name: TRTSDT, type: date, derivation: DM.RFXSTDTC}
