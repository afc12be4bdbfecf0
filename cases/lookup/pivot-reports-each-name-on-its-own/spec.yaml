yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]
base: DM
input:
  DM: input/dm.csv
  VS: {path: input/vs.csv, types: {VSSTRESN: int}}
output:
  path: adsl.csv
  report: report.csv
  columns: [USUBJID, HEIGHT, WEIGHT]
intermediates:
  - id: LATEST
    dataset: VS
    key: [USUBJID]
    order_by: [VS.VSDTC]
    keep: last
    pivot: {name: VSTESTCD, value: VSSTRESN, fields: [HEIGHT, WEIGHT]}
columns:
  - {name: USUBJID, type: str, derivation: DM.USUBJID}
  - {name: HEIGHT, type: int, derivation: LATEST.HEIGHT}
  - {name: WEIGHT, type: int, derivation: LATEST.WEIGHT}
