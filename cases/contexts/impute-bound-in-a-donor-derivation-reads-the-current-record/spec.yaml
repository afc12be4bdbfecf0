yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]
base: DM

input:
  DM: {path: input/dm.csv, types: {TRTSDT: date}}
  CM: input/cm.csv

output:
  path: adsl.csv
  columns: [USUBJID, RESCDT]

intermediates:
  - id: RESCUE
    dataset: CM
    key: [USUBJID]
    derivations:
      ASTDT: {impute: {type: date, source: CMSTDTC, day: first, not_before: DM.TRTSDT}}

columns:
  - {name: USUBJID, type: str, derivation: DM.USUBJID}
  - {name: RESCDT, type: date, derivation: RESCUE.ASTDT}
