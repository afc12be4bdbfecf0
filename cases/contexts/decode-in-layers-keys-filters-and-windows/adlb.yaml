yamaa: "1.0"
type: spec
parent: base.yaml

output:
  path: adlb.csv
  columns: [LBSEQ, PARAM, PARAM_AT]

intermediates:
  - id: BY_PARAM
    dataset: LB
    derivations:
      RESULT: {decode: {source: LBTESTCD, codelist: PARAMCD, missing: No test, unmapped: Other}}
      POSITION: {row_number: {window: {order_by: [RESULT]}}}
    key:
      RESULT: {decode: {source: LBTESTCD, codelist: PARAMCD, missing: No test, unmapped: Other}}
    filter: LB.RESULT <> 'No test'
    order_by: [LB.LBSEQ]
    keep: last

columns:
  - {name: PARAM, derivation: {decode: {unmapped: Other}}}
  - {name: PARAM_AT, type: int, derivation: BY_PARAM.POSITION}
