yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]
base: DM

input:
  DM: {path: input/dm.csv, types: {RFSTDT: date}}
  VS: {path: input/vs.csv, types: {VSDT: date, VSSTRESN: int}}

output:
  path: adsl.csv
  columns: [USUBJID, LASTWT, LASTHT, NEARWT, NEARHT]

intermediates:
  - id: LATEST
    dataset: VS
    key: [USUBJID]
    order_by: [VS.VSDT]
    keep: last
    absent: -1
    pivot: {name: VSTESTCD, value: VSSTRESN, fields: [WEIGHT, HEIGHT]}
  - id: CLOSEST
    dataset: VS
    key: [USUBJID]
    nearest: {source: VSDT, to: DM.RFSTDT, unit: day}
    pivot: {name: VSTESTCD, value: VSSTRESN, fields: [WEIGHT, HEIGHT]}

columns:
  - {name: USUBJID, type: str, derivation: DM.USUBJID}
  - {name: LASTWT, type: int, derivation: LATEST.WEIGHT}
  - {name: LASTHT, type: int, derivation: LATEST.HEIGHT}
  - {name: NEARWT, type: int, derivation: CLOSEST.WEIGHT}
  - {name: NEARHT, type: int, derivation: CLOSEST.HEIGHT}
