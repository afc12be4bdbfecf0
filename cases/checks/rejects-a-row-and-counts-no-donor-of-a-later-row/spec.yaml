yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]
base: DM

input:
  DM: {path: input/dm.csv, types: {RANDDY: int}}
  VS: {path: input/vs.csv, types: {VSDY: int}}

output:
  path: adsl.csv
  report: report.csv
  columns: [USUBJID, WEIGHTBL]

intermediates:
  - id: BASELINE
    dataset: VS
    key: [USUBJID]
    derivations:
      PRERAND: {flag: {condition: VS.VSDY <= DM.RANDDY, missing: Y}}
    filter: VS.PRERAND = 'Y'

columns:
  - {name: USUBJID, type: str, derivation: DM.USUBJID}
  - {name: WEIGHTBL, type: float, derivation: BASELINE.VSORRES}
