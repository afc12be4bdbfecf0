yamaa: "1.0"
type: spec
parent: base.yaml

output:
  path: adae.csv
  columns:
    [AESEQ, PADDED, PADDED_AT, PIECE, PIECE_AT, LENGTH, LENGTH_AT, GRADE, GRADE_AT, JOINED,
     JOINED_AT, LABEL, LABEL_AT, UPPER, UPPER_AT, DOSEC, DOSEC_AT]

intermediates:
  - id: BY_PADDED
    dataset: AE
    derivations:
      RESULT: {str_pad: {source: DOSE, width: 5}}
      POSITION: {row_number: {window: {order_by: [RESULT]}}}
    key: {RESULT: {str_pad: {source: DOSE, width: 5}}}
    filter: AE.RESULT <> ' 12.5'
    order_by: [AE.AESEQ]
    keep: last
  - id: BY_PIECE
    dataset: AE
    derivations:
      RESULT: {str_substr: {source: AETERM, start: 6, length: 2, missing: NONE}}
      POSITION: {row_number: {window: {order_by: [RESULT]}}}
    key: {RESULT: {str_substr: {source: AETERM, start: 6, length: 2, missing: NONE}}}
    filter: AE.RESULT <> 'G2'
    order_by: [AE.AESEQ]
    keep: last
  - id: BY_LENGTH
    dataset: AE
    derivations:
      RESULT: {str_length: {source: AETERM, missing: -1}}
      POSITION: {row_number: {window: {order_by: [RESULT]}}}
    key: {RESULT: {str_length: {source: AETERM, missing: -1}}}
    filter: AE.RESULT <> 4
    order_by: [AE.AESEQ]
    keep: last
  - id: BY_GRADE
    dataset: AE
    derivations:
      RESULT:
        str_extract: {source: AETERM, pattern: "G([0-9])", group: 1, missing: NONE, no_match: OTHER}
      POSITION: {row_number: {window: {order_by: [RESULT]}}}
    key:
      RESULT:
        str_extract: {source: AETERM, pattern: "G([0-9])", group: 1, missing: NONE, no_match: OTHER}
    filter: AE.RESULT <> 'NONE'
    order_by: [AE.AESEQ]
    keep: last
  - id: BY_JOINED
    dataset: AE
    derivations:
      RESULT: {str_replace: {source: AETERM, pattern: " ", replacement: _, missing: NONE}}
      POSITION: {row_number: {window: {order_by: [RESULT]}}}
    key: {RESULT: {str_replace: {source: AETERM, pattern: " ", replacement: _, missing: NONE}}}
    filter: AE.RESULT <> 'RASH'
    order_by: [AE.AESEQ]
    keep: last
  - id: BY_LABEL
    dataset: AE
    derivations:
      RESULT: {str_template: {template: "AE {AETERM}", missing: NONE}}
      POSITION: {row_number: {window: {order_by: [RESULT]}}}
    key: {RESULT: {str_template: {template: "AE {AETERM}", missing: NONE}}}
    filter: AE.RESULT <> 'AE RASH'
    order_by: [AE.AESEQ]
    keep: last
  - id: BY_UPPER
    dataset: AE
    derivations:
      RESULT: {str_case: {source: AETERM, to: upper}}
      POSITION: {row_number: {window: {order_by: [RESULT]}}}
    key: {RESULT: {str_case: {source: AETERM, to: upper}}}
    filter: AE.RESULT <> 'RASH'
    order_by: [AE.AESEQ]
    keep: last
  - id: BY_DOSEC
    dataset: AE
    derivations:
      RESULT: {str_decimal: {source: DOSE, decimals: 2, width: 6, missing: "."}}
      POSITION: {row_number: {window: {order_by: [RESULT]}}}
    key: {RESULT: {str_decimal: {source: DOSE, decimals: 2, width: 6, missing: "."}}}
    filter: AE.RESULT <> '  0.00'
    order_by: [AE.AESEQ]
    keep: last

columns:
  - {name: PADDED, derivation: {str_pad: {width: 5}}}
  - {name: PIECE, derivation: {str_substr: {start: 6}}}
  - {name: LENGTH, derivation: {str_length: {missing: -1}}}
  - {name: GRADE, derivation: {str_extract: {no_match: OTHER}}}
  - {name: JOINED, derivation: {str_replace: {replacement: _}}}
  - {name: LABEL, derivation: {str_template: {missing: NONE}}}
  - {name: UPPER, derivation: {str_case: {to: upper}}}
  - {name: DOSEC, derivation: {str_decimal: {decimals: 2}}}
  - {name: PADDED_AT, type: int, derivation: BY_PADDED.POSITION}
  - {name: PIECE_AT, type: int, derivation: BY_PIECE.POSITION}
  - {name: LENGTH_AT, type: int, derivation: BY_LENGTH.POSITION}
  - {name: GRADE_AT, type: int, derivation: BY_GRADE.POSITION}
  - {name: JOINED_AT, type: int, derivation: BY_JOINED.POSITION}
  - {name: LABEL_AT, type: int, derivation: BY_LABEL.POSITION}
  - {name: UPPER_AT, type: int, derivation: BY_UPPER.POSITION}
  - {name: DOSEC_AT, type: int, derivation: BY_DOSEC.POSITION}
