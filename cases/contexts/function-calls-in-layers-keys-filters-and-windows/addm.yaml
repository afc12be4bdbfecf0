yamaa: "1.0"
type: spec
parent: base.yaml

output:
  path: addm.csv
  columns: [DMSEQ, AGEGR1, AGEGR1_AT]

intermediates:
  - id: BY_AGEGR1
    dataset: DM
    derivations:
      RESULT: {function: {name: age_group, args: {age: AGE, cutoff: CUTOFF}}}
      POSITION: {row_number: {window: {order_by: [RESULT]}}}
    key: {RESULT: AGEGR1}
    filter: DM.RESULT <> '<18'
    order_by: [DM.DMSEQ]
    keep: last

columns:
  - {name: AGEGR1, derivation: {function: {args: {cutoff: CUTOFF}}}}
  - {name: AGEGR1_AT, type: int, derivation: BY_AGEGR1.POSITION}
