yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]

input:
  DM: input/dm.parquet

output:
  path: adsl.csv
  columns: [USUBJID, RANDDTM, TRTSDTM, SAMEFL]

columns:
  - {name: USUBJID, type: str, derivation: DM.USUBJID}
  - {name: RANDDTM, type: datetime, derivation: DM.RANDDTM}
  - {name: TRTSDTM, type: datetime, derivation: DM.TRTSDTM}
  - {name: SAMEFL, type: str, derivation: {flag: DM.RANDDTM = DM.TRTSDTM}}
