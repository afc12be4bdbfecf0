yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]
base: DM

input:
  DM: input/dm.csv
  CUT: {path: input/cut.csv, types: {CUTDT: date}}

output:
  path: adsl.csv
  columns: [USUBJID, DCUTDT]

intermediates:
  - id: CUTS
    dataset: DM
    inner_join: CUT
    key: none
    derivations: {USUBJID: DM.USUBJID, CUTDT: CUT.CUTDT}
  - {id: CUTOFF, dataset: CUTS, key: [USUBJID]}

columns:
  - {name: USUBJID, type: str, derivation: DM.USUBJID}
  - {name: DCUTDT, type: date, derivation: CUTOFF.CUTDT}
