yamaa: "1.0"
type: spec
domain: ADLB
keys: [LBSEQ]

input:
  LB: {path: input/lb.csv, types: {LBSEQ: int, AVAL: float, BASE: float}}

columns:
  - {name: LBSEQ, type: int, derivation: LB.LBSEQ}
  - {name: NRIND, type: str, derivation: LB.NRIND}
  - {name: AVAL, type: float, derivation: LB.AVAL}
  - {name: BASE, type: float, derivation: LB.BASE}
  - name: KNOWN
    type: float
    derivation: {first_available: {sources: [BASE, AVAL], missing: -1.5}}
  - {name: HIGHER, type: float, derivation: {greatest: {sources: [AVAL, BASE]}}}
  - {name: LOWER, type: float, derivation: {least: {sources: [AVAL, BASE]}}}
  - name: TREND
    type: str
    derivation:
      case:
        - {when: AVAL > BASE, then: "'UP'"}
        - {when: AVAL <= BASE, then: "'DOWN'"}
        - {otherwise: "'NONE'"}
  - name: RISEFL
    type: str
    derivation: {flag: {condition: AVAL > BASE, false_value: N, missing: N}}
  - name: NRINDN
    type: int
    derivation:
      mapping:
        source: NRIND
        dict: {LOW: 1, HIGH: 3}
        case_sensitive: true
        missing: 0
        unmapped: 9
  - name: AVALCAT
    type: str
    derivation: {cut: {source: AVAL, breaks: [0, 20], labels: [NEG, MID, TOP], missing: NONE}}
  - {name: ROUNDED, type: float, derivation: {round_half_away_from_zero: {source: AVAL, digits: 0}}}
