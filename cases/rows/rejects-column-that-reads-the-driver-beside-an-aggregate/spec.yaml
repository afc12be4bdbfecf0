yamaa: "1.0"
type: spec
domain: ADVS
keys: [USUBJID]

input:
  VS: {path: input/vs.csv, types: {WEIGHT: float}}
  EX: {path: input/ex.csv, key: [USUBJID]}

output:
  path: advs.csv
  columns: [USUBJID, NDOSES]

intermediates:
  - {id: HEAVY, dataset: VS, filter: VS.WEIGHT > 65}

rows:
  - {id: heavy, dataset: HEAVY, derivations: {USUBJID: HEAVY.USUBJID}}

columns:
  - {name: USUBJID, type: str}
  - name: NDOSES
    type: int
    derivation:
      case:
        - {when: HEAVY.WEIGHT > 80, then: {aggregate: COUNT(EX.*)}}
