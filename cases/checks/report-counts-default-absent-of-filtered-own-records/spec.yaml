yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]

input:
  SU: {path: input/su.csv, types: {SUSEQ: int}}

output:
  path: adsl.csv
  report: report.csv
  columns: [USUBJID, SMOKE]

columns:
  - {name: USUBJID, type: str, derivation: SU.USUBJID}
  - name: SMOKE
    type: str
    derivation:
      source: {variable: SU.SUOCCUR, filter: SU.SUCAT = 'TOBACCO'}
