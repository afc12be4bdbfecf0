yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]
base: DM

input:
  DM: input/dm.sas7bdat
  MH: {path: input/mh.sas7bdat, key: [USUBJID]}

output:
  path: adsl.csv
  columns: [USUBJID, CITY, MHTERM]

columns:
  - {name: USUBJID, type: str, derivation: DM.USUBJID}
  - {name: CITY, type: str, derivation: DM.CITY}
  - {name: MHTERM, type: str, derivation: MH.MHTERM}
