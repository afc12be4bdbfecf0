yamaa: "1.0"
type: spec
domain: ADAE
keys: [USUBJID]
base: AE

input:
  AE: input/ae.csv
  EX: {path: input/ex.csv, types: {EXSEQ: int}}

output:
  path: adae.csv
  report: report.csv
  columns: [USUBJID, EXSEQ]

intermediates:
  - id: LAST_DOSE
    dataset: EX
    key: [USUBJID]
    filter: EX.EXSTDTC < AE.AESTDTC AND AE.AESTDTC <> '2025-03-11T07:30'
    order_by: [EX.EXSTDTC]
    keep: last

columns:
  - {name: USUBJID, type: str, derivation: AE.USUBJID}
  - {name: EXSEQ, type: int, derivation: LAST_DOSE.EXSEQ}
