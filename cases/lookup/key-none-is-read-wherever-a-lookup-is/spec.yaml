yamaa: "1.0"
type: spec
domain: ADVS
keys: [USUBJID, ADY]

input:
  VS: {path: input/vs.csv, types: {VSDY: int, VSSTRESN: int}}
  TS: {path: input/ts.csv, types: {CUTDY: int, LIMIT: int, FACTOR: int}}

output:
  path: advs.csv
  columns: [USUBJID, ADY, AVAL, SCALED, ANRIND, EXCESS]

intermediates:
  - {id: TRIAL, dataset: TS, key: none, order_by: [TS.CUTDY], keep: last}
  - id: RESULTS
    dataset: VS
    derivations: {SCALED: VSSTRESN * TRIAL.FACTOR}

columns:
  - {name: USUBJID, type: str}
  - {name: ADY, type: int}
  - {name: AVAL, type: int}
  - {name: SCALED, type: int}
  - name: ANRIND
    type: str
    derivation:
      case:
        - {when: AVAL > TRIAL.LIMIT, then: "'HIGH'"}
        - otherwise: "'NORMAL'"
  - name: EXCESS
    type: int
    derivation:
      aggregate:
        key: [USUBJID]
        derivations:
          OVER: {type: int, derivation: VS.VSSTRESN - TRIAL.LIMIT}
        expr: SUM(OVER)

rows:
  - id: results
    dataset: RESULTS
    filter: ADY <= TRIAL.CUTDY
    derivations:
      USUBJID: RESULTS.USUBJID
      ADY: RESULTS.VSDY
      AVAL: RESULTS.VSSTRESN
      SCALED: RESULTS.SCALED
