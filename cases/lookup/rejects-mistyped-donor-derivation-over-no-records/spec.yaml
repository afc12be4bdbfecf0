yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]
base: DM

input:
  DM: input/dm.csv
  EX: {path: input/ex.csv, types: {EXSTDT: date}}

intermediates:
  - id: DOSE
    dataset: EX
    key: [USUBJID]
    derivations:
      STARTDT: {type: date, derivation: {to_date: {source: EX.EXSTDT}}}

output:
  path: adsl.csv
  columns: [USUBJID, TRTSDT]

columns:
  - {name: USUBJID, type: str, derivation: DM.USUBJID}
  - {name: TRTSDT, type: date, derivation: DOSE.STARTDT}
