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
  - {id: CUTOFF, dataset: CUT, key: none, require_match: true}

columns:
  - {name: USUBJID, type: str, derivation: DM.USUBJID}
  - {name: DCUTDT, type: date, derivation: CUTOFF.CUTDT}
