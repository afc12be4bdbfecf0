yamaa: "1.0"
type: spec
domain: ADVS
keys: [USUBJID]

input:
  VS: {path: input/vs.csv, types: {WEIGHT: float}}

output:
  path: advs.csv
  columns: [USUBJID, AVAL]

intermediates:
  - {id: WEIGHED, dataset: VS, derivations: {GRAMS: VS.WEIGHT * 1000}}

rows:
  - {id: weighed, dataset: WEIGHED, derivations: {USUBJID: WEIGHED.USUBJID}}

columns:
  - {name: USUBJID, type: str}
  - {name: AVAL, type: float, derivation: WEIGHED.GRAMS}
