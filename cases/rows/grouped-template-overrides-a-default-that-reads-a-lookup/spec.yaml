yamaa: "1.0"
type: spec
domain: ADVS
keys: [USUBJID, PARAMCD]

input:
  VS: input/vs.csv
  RANGES: {path: input/ranges.csv, types: {HIGH: int}}

output:
  path: advs.csv
  columns: [USUBJID, PARAMCD, ANRHI]

intermediates:
  - {id: LIMITS, dataset: RANGES, key: [USUBJID]}

rows:
  - id: collected
    dataset: VS
    derivations: {PARAMCD: VS.VSTESTCD}
  - id: summary
    dataset: VS
    group_by: [VS.USUBJID]
    derivations: {PARAMCD: "'SUMMARY'", ANRHI: 0}

columns:
  - {name: USUBJID, type: str, derivation: VS.USUBJID}
  - {name: PARAMCD, type: str}
  - name: ANRHI
    type: int
    derivation:
      case:
        - {when: VS.VSPOS = 'STANDING', then: LIMITS.HIGH}
