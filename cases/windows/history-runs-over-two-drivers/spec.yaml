yamaa: "1.0"
type: spec
domain: ADDA
keys: [USUBJID, ADY]

input:
  EX: {path: input/ex.csv, types: {EXDY: int, TAKEN: int}}
  DA: {path: input/da.csv, types: {DADY: int, DISPENSED: int}}

output:
  path: adda.csv
  columns: [USUBJID, ADY, STOCK]

rows:
  - id: dispensed
    dataset: DA
    derivations: {USUBJID: DA.USUBJID, ADY: DA.DADY, CHANGE: DA.DISPENSED}
  - id: taken
    dataset: EX
    derivations: {USUBJID: EX.USUBJID, ADY: EX.EXDY, CHANGE: 0 - EX.TAKEN}

columns:
  - {name: USUBJID, type: str}
  - {name: ADY, type: int}
  - {name: CHANGE, type: int}
  - name: BEFORE
    type: int
    derivation:
      row_value: {source: STOCK, offset: -1, window: {group_by: [USUBJID], order_by: [ADY]}}
  - name: STOCK
    type: int
    derivation:
      case:
        - {when: BEFORE IS NULL, then: CHANGE}
        - otherwise: BEFORE + CHANGE
