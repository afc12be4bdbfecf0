yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]

input:
  DM: {path: input/dm.csv, types: {AGE: int}}
  SC: {path: input/sc.csv, key: [USUBJID]}

intermediates:
  - {id: ADULTS, dataset: DM, filter: DM.AGE >= 18}

output:
  path: adsl.csv
  columns: [USUBJID, AGE]

rows:
  - {id: adults, dataset: ADULTS, derivations: {AGE: ADULTS.AGE}}

columns:
  - {name: USUBJID, type: str, derivation: SC.USUBJID}
  - {name: AGE, type: int}
