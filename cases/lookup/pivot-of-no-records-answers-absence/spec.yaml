yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]
base: DM

input:
  DM: input/dm.csv
  SUPPDM: input/suppdm.csv

output:
  path: adsl.csv
  columns: [USUBJID, ITTFL, SAFFL]

intermediates:
  - id: QUAL
    dataset: SUPPDM
    key: [USUBJID]
    pivot: {name: QNAM, value: QVAL, fields: [ITT, SAFETY]}
    absent: N

columns:
  - {name: USUBJID, type: str, derivation: DM.USUBJID}
  - {name: ITTFL, type: str, derivation: QUAL.ITT}
  - {name: SAFFL, type: str, derivation: QUAL.SAFETY}
