yamaa: "1.0"
type: spec
domain: ADEX
model: ADaM
keys: [USUBJID]

input:
  RAW: {path: input/raw.csv, types: {DOSE: float}}

output:
  path: adex.csv
  report: report.csv
  columns: [USUBJID, DOSEP]

columns:
  - {name: USUBJID, type: str, derivation: RAW.USUBJID}
  - name: DOSEP
    type: float
    derivation:
      function:
        name: half
        args: {dose: RAW.DOSE}
