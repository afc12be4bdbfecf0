yamaa: "1.0"
type: spec
parent: base.yaml

output:
  path: advs.csv
  columns:
    [VSSEQ, ASEQ, ASEQ_AT, HEAVIEST, HEAVIEST_AT, PREVIOUS, PREVIOUS_AT, CARRIED, CARRIED_AT, ABLFL,
     ABLFL_AT]

intermediates:
  - id: BY_ASEQ
    dataset: VS
    derivations:
      RESULT: {row_number: {window: {group_by: [USUBJID], order_by: [ADT]}}}
      POSITION: {row_number: {window: {order_by: [RESULT]}}}
    key: {RESULT: ASEQ}
    filter: VS.RESULT <> 3
    order_by: [VS.VSSEQ]
    keep: last
  - id: BY_HEAVIEST
    dataset: VS
    derivations:
      RESULT:
        rank:
          method: dense
          window: {group_by: [USUBJID], order_by: [{variable: AVAL, direction: desc}]}
      POSITION: {row_number: {window: {order_by: [RESULT]}}}
    key: {RESULT: HEAVIEST}
    filter: VS.RESULT <> 3
    order_by: [VS.VSSEQ]
    keep: last
  - id: BY_PREVIOUS
    dataset: VS
    derivations:
      RESULT:
        row_value: {source: AVAL, offset: -1, window: {group_by: [USUBJID], order_by: [ADT]}}
      POSITION: {row_number: {window: {order_by: [RESULT]}}}
    key: {RESULT: PREVIOUS}
    filter: VS.RESULT <> 72
    order_by: [VS.VSSEQ]
    keep: last
  - id: BY_CARRIED
    dataset: VS
    derivations:
      RESULT: {locf: {source: AVAL, window: {group_by: [USUBJID], order_by: [ADT]}}}
      POSITION: {row_number: {window: {order_by: [RESULT]}}}
    key: {RESULT: CARRIED}
    filter: VS.RESULT <> 70
    order_by: [VS.VSSEQ]
    keep: last
  - id: BY_ABLFL
    dataset: VS
    derivations:
      RESULT:
        baseline_flag: {source: AVAL, date: ADT, reference: TRTSDT, window: {group_by: [USUBJID]}}
      POSITION: {row_number: {window: {order_by: [RESULT]}}}
    key: {RESULT: ABLFL}
    filter: VS.RESULT <> 'Y' OR VS.VSSEQ < 5
    order_by: [VS.VSSEQ]
    keep: last

columns:
  - {name: HEAVIEST, derivation: {rank: {method: dense}}}
  - {name: PREVIOUS, derivation: {row_value: {offset: -1}}}
  - {name: ASEQ_AT, type: int, derivation: BY_ASEQ.POSITION}
  - {name: HEAVIEST_AT, type: int, derivation: BY_HEAVIEST.POSITION}
  - {name: PREVIOUS_AT, type: int, derivation: BY_PREVIOUS.POSITION}
  - {name: CARRIED_AT, type: int, derivation: BY_CARRIED.POSITION}
  - {name: ABLFL_AT, type: int, derivation: BY_ABLFL.POSITION}
