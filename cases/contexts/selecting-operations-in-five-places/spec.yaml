yamaa: "1.0"
type: spec
domain: ADLB
keys: [PLACE, LBSEQ]

input:
  LB: {path: input/lb.csv, types: {LBSEQ: int, AVAL: float, BASE: float}}
  SEQS: {path: input/seqs.csv, types: {LBSEQ: int}}

output:
  path: adlb.csv
  columns: [PLACE, LBSEQ, KNOWN, HIGHER, LOWER, TREND, RISEFL, NRINDN, AVALCAT, ROUNDED]

intermediates:
  - id: DERIVED
    dataset: LB
    derivations:
      KNOWN: {first_available: {sources: [AVAL, BASE], missing: -1.5}}
      HIGHER: {greatest: {sources: [AVAL, BASE]}}
      LOWER: {least: {sources: [AVAL, BASE]}}
      TREND:
        case:
          - {when: AVAL > BASE, then: "'UP'"}
          - {when: AVAL <= BASE, then: "'DOWN'"}
          - {otherwise: "'NONE'"}
      RISEFL: {flag: {condition: AVAL > BASE, false_value: N, missing: U}}
      NRINDN:
        mapping:
          source: NRIND
          dict: {LOW: 1, HIGH: 3}
          case_sensitive: false
          missing: 0
          unmapped: 9
      AVALCAT: {cut: {source: AVAL, breaks: [0, 10], labels: [NEG, MID, TOP], missing: NONE}}
      ROUNDED: {round_half_away_from_zero: {source: AVAL, digits: 2}}
  - id: PAIRED
    dataset: SEQS
    inner_join: LB
    key: [LBSEQ]
    derivations:
      LBSEQ: SEQS.LBSEQ
      KNOWN: {first_available: {sources: [LB.AVAL, LB.BASE], missing: -1.5}}
      HIGHER: {greatest: {sources: [LB.AVAL, LB.BASE]}}
      LOWER: {least: {sources: [LB.AVAL, LB.BASE]}}
      TREND:
        case:
          - {when: LB.AVAL > LB.BASE, then: "'UP'"}
          - {when: LB.AVAL <= LB.BASE, then: "'DOWN'"}
          - {otherwise: "'NONE'"}
      RISEFL: {flag: {condition: LB.AVAL > LB.BASE, false_value: N, missing: U}}
      NRINDN:
        mapping:
          source: LB.NRIND
          dict: {LOW: 1, HIGH: 3}
          case_sensitive: false
          missing: 0
          unmapped: 9
      AVALCAT: {cut: {source: LB.AVAL, breaks: [0, 10], labels: [NEG, MID, TOP], missing: NONE}}
      ROUNDED: {round_half_away_from_zero: {source: LB.AVAL, digits: 2}}

columns:
  - {name: PLACE, type: str}
  - {name: LBSEQ, type: int}
  - {name: KNOWN, type: float}
  - {name: HIGHER, type: float}
  - {name: LOWER, type: float}
  - {name: TREND, type: str}
  - {name: RISEFL, type: str}
  - {name: NRINDN, type: int}
  - {name: AVALCAT, type: str}
  - {name: ROUNDED, type: float}

rows:
  - id: template
    dataset: LB
    derivations:
      PLACE: "'template'"
      LBSEQ: LB.LBSEQ
      KNOWN: {first_available: {sources: [LB.AVAL, LB.BASE], missing: -1.5}}
      HIGHER: {greatest: {sources: [LB.AVAL, LB.BASE]}}
      LOWER: {least: {sources: [LB.AVAL, LB.BASE]}}
      TREND:
        case:
          - {when: LB.AVAL > LB.BASE, then: "'UP'"}
          - {when: LB.AVAL <= LB.BASE, then: "'DOWN'"}
          - {otherwise: "'NONE'"}
      RISEFL: {flag: {condition: LB.AVAL > LB.BASE, false_value: N, missing: U}}
      NRINDN:
        mapping:
          source: LB.NRIND
          dict: {LOW: 1, HIGH: 3}
          case_sensitive: false
          missing: 0
          unmapped: 9
      AVALCAT: {cut: {source: LB.AVAL, breaks: [0, 10], labels: [NEG, MID, TOP], missing: NONE}}
      ROUNDED: {round_half_away_from_zero: {source: LB.AVAL, digits: 2}}
  - id: group
    dataset: LB
    group_by: [LB.LBSEQ, LB.NRIND, LB.AVAL, LB.BASE]
    derivations:
      PLACE: "'group'"
      LBSEQ: LB.LBSEQ
      KNOWN: {first_available: {sources: [LB.AVAL, LB.BASE], missing: -1.5}}
      HIGHER: {greatest: {sources: [LB.AVAL, LB.BASE]}}
      LOWER: {least: {sources: [LB.AVAL, LB.BASE]}}
      TREND:
        case:
          - {when: LB.AVAL > LB.BASE, then: "'UP'"}
          - {when: LB.AVAL <= LB.BASE, then: "'DOWN'"}
          - {otherwise: "'NONE'"}
      RISEFL: {flag: {condition: LB.AVAL > LB.BASE, false_value: N, missing: U}}
      NRINDN:
        mapping:
          source: LB.NRIND
          dict: {LOW: 1, HIGH: 3}
          case_sensitive: false
          missing: 0
          unmapped: 9
      AVALCAT: {cut: {source: LB.AVAL, breaks: [0, 10], labels: [NEG, MID, TOP], missing: NONE}}
      ROUNDED: {round_half_away_from_zero: {source: LB.AVAL, digits: 2}}
  - id: branch
    dataset: LB
    derivations:
      PLACE: "'branch'"
      LBSEQ: LB.LBSEQ
      KNOWN:
        case:
          - {when: LBSEQ > 0, then: {first_available: {sources: [LB.AVAL, LB.BASE], missing: -1.5}}}
      HIGHER: {case: [{when: LBSEQ > 0, then: {greatest: {sources: [LB.AVAL, LB.BASE]}}}]}
      LOWER: {case: [{when: LBSEQ > 0, then: {least: {sources: [LB.AVAL, LB.BASE]}}}]}
      TREND:
        case:
          - when: LBSEQ > 0
            then:
              case:
                - {when: LB.AVAL > LB.BASE, then: "'UP'"}
                - {when: LB.AVAL <= LB.BASE, then: "'DOWN'"}
                - {otherwise: "'NONE'"}
      RISEFL:
        case:
          - when: LBSEQ > 0
            then: {flag: {condition: LB.AVAL > LB.BASE, false_value: N, missing: U}}
      NRINDN:
        case:
          - when: LBSEQ > 0
            then:
              mapping:
                source: LB.NRIND
                dict: {LOW: 1, HIGH: 3}
                case_sensitive: false
                missing: 0
                unmapped: 9
      AVALCAT:
        case:
          - when: LBSEQ > 0
            then: {cut: {source: LB.AVAL, breaks: [0, 10], labels: [NEG, MID, TOP], missing: NONE}}
      ROUNDED:
        case: [{when: LBSEQ > 0, then: {round_half_away_from_zero: {source: LB.AVAL, digits: 2}}}]
  - id: intermediate
    dataset: DERIVED
    derivations:
      PLACE: "'intermediate'"
      LBSEQ: DERIVED.LBSEQ
      KNOWN: DERIVED.KNOWN
      HIGHER: DERIVED.HIGHER
      LOWER: DERIVED.LOWER
      TREND: DERIVED.TREND
      RISEFL: DERIVED.RISEFL
      NRINDN: DERIVED.NRINDN
      AVALCAT: DERIVED.AVALCAT
      ROUNDED: DERIVED.ROUNDED
  - id: pair
    dataset: PAIRED
    derivations:
      PLACE: "'pair'"
      LBSEQ: PAIRED.LBSEQ
      KNOWN: PAIRED.KNOWN
      HIGHER: PAIRED.HIGHER
      LOWER: PAIRED.LOWER
      TREND: PAIRED.TREND
      RISEFL: PAIRED.RISEFL
      NRINDN: PAIRED.NRINDN
      AVALCAT: PAIRED.AVALCAT
      ROUNDED: PAIRED.ROUNDED
