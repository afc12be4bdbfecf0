yamaa: "1.0"
type: spec
parent: base.yaml

output:
  path: adlb.csv
  columns:
    [LBSEQ, KNOWN, KNOWN_AT, HIGHER, HIGHER_AT, LOWER, LOWER_AT, TREND, TREND_AT, RISEFL, RISEFL_AT,
     NRINDN, NRINDN_AT, AVALCAT, AVALCAT_AT, ROUNDED, ROUNDED_AT]

intermediates:
  - id: BY_KNOWN
    dataset: LB
    derivations:
      RESULT: {first_available: {sources: [AVAL, BASE], missing: -1.5}}
      POSITION: {row_number: {window: {order_by: [RESULT]}}}
    key: {RESULT: KNOWN}
    filter: LB.RESULT <> -0.5
    order_by: [LB.LBSEQ]
    keep: last
  - id: BY_HIGHER
    dataset: LB
    derivations:
      RESULT: {greatest: {sources: [AVAL, BASE]}}
      POSITION: {row_number: {window: {order_by: [RESULT]}}}
    key: {RESULT: {greatest: {sources: [AVAL, BASE]}}}
    filter: LB.RESULT <> 0
    order_by: [LB.LBSEQ]
    keep: last
  - id: BY_LOWER
    dataset: LB
    derivations:
      RESULT: {least: {sources: [AVAL, BASE]}}
      POSITION: {row_number: {window: {order_by: [RESULT]}}}
    key: {RESULT: {least: {sources: [AVAL, BASE]}}}
    filter: LB.RESULT <> 2
    order_by: [LB.LBSEQ]
    keep: last
  - id: BY_TREND
    dataset: LB
    derivations:
      RESULT:
        case:
          - {when: AVAL > BASE, then: "'UP'"}
          - {when: AVAL <= BASE, then: "'DOWN'"}
          - {otherwise: "'NONE'"}
      POSITION: {row_number: {window: {order_by: [RESULT]}}}
    key: {RESULT: TREND}
    filter: LB.RESULT <> 'DOWN'
    order_by: [LB.LBSEQ]
    keep: last
  - id: BY_RISEFL
    dataset: LB
    derivations:
      RESULT: {flag: {condition: AVAL > BASE, false_value: N, missing: U}}
      POSITION: {row_number: {window: {order_by: [RESULT]}}}
    key: {RESULT: RISEFL}
    filter: LB.RESULT <> 'N'
    order_by: [LB.LBSEQ]
    keep: last
  - id: BY_NRINDN
    dataset: LB
    derivations:
      RESULT:
        mapping:
          source: NRIND
          dict: {LOW: 1, HIGH: 3}
          case_sensitive: false
          missing: 0
          unmapped: 9
      POSITION: {row_number: {window: {order_by: [RESULT]}}}
    key:
      RESULT:
        mapping:
          source: NRIND
          dict: {LOW: 1, HIGH: 3}
          case_sensitive: false
          missing: 0
          unmapped: 9
    filter: LB.RESULT <> 3
    order_by: [LB.LBSEQ]
    keep: last
  - id: BY_AVALCAT
    dataset: LB
    derivations:
      RESULT: {cut: {source: AVAL, breaks: [0, 10], labels: [NEG, MID, TOP], missing: NONE}}
      POSITION: {row_number: {window: {order_by: [RESULT]}}}
    key: {RESULT: {cut: {source: AVAL, breaks: [0, 10], labels: [NEG, MID, TOP], missing: NONE}}}
    filter: LB.RESULT <> 'MID'
    order_by: [LB.LBSEQ]
    keep: last
  - id: BY_ROUNDED
    dataset: LB
    derivations:
      RESULT: {round_half_away_from_zero: {source: AVAL, digits: 2}}
      POSITION: {row_number: {window: {order_by: [RESULT]}}}
    key: {RESULT: {round_half_away_from_zero: {source: AVAL, digits: 2}}}
    filter: LB.RESULT <> 2.68
    order_by: [LB.LBSEQ]
    keep: last

columns:
  - {name: KNOWN, derivation: {first_available: {sources: [AVAL, BASE]}}}
  - {name: RISEFL, derivation: {flag: {missing: U}}}
  - {name: NRINDN, derivation: {mapping: {case_sensitive: false}}}
  - {name: AVALCAT, derivation: {cut: {breaks: [0, 10]}}}
  - {name: ROUNDED, derivation: {round_half_away_from_zero: {digits: 2}}}
  - {name: KNOWN_AT, type: int, derivation: BY_KNOWN.POSITION}
  - {name: HIGHER_AT, type: int, derivation: BY_HIGHER.POSITION}
  - {name: LOWER_AT, type: int, derivation: BY_LOWER.POSITION}
  - {name: TREND_AT, type: int, derivation: BY_TREND.POSITION}
  - {name: RISEFL_AT, type: int, derivation: BY_RISEFL.POSITION}
  - {name: NRINDN_AT, type: int, derivation: BY_NRINDN.POSITION}
  - {name: AVALCAT_AT, type: int, derivation: BY_AVALCAT.POSITION}
  - {name: ROUNDED_AT, type: int, derivation: BY_ROUNDED.POSITION}
