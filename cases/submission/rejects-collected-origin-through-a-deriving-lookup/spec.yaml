yamaa: "1.0"
type: spec
domain: DM
keys: [USUBJID]
model: SDTM
base: RAW

input:
  RAW: input/raw.csv
  EX: {path: input/ex.csv, types: {DOSE: int}}

output:
  path: dm.csv
  columns: [USUBJID, DOSE]

intermediates:
  - {id: LAST, dataset: EX, key: [USUBJID], derivations: {DAILY: EX.DOSE * 2}}

columns:
  - {name: USUBJID, type: str, derivation: RAW.USUBJID}
  - name: DOSE
    type: int
    derivation: LAST.DAILY
    submission: {origins: [{type: Collected, source: Vendor}]}
