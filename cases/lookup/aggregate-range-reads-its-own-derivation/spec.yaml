yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]
base: DM

input:
  DM: {path: input/dm.csv, types: {RFSTDT: date}}
  VS: {path: input/vs.csv, key: [USUBJID], types: {VSSTRESN: int}}

output:
  path: adsl.csv
  columns: [USUBJID, NPRE, NGAIN]

intermediates:
  - {id: FIRSTWT, dataset: VS, key: [USUBJID], order_by: [VS.VSDTC], keep: first}

columns:
  - {name: USUBJID, type: str, derivation: DM.USUBJID}
  - name: NPRE
    type: int
    derivation:
      aggregate:
        derivations:
          VSDT: {type: date, derivation: {to_date: {source: VS.VSDTC}}}
        between: {value: DM.RFSTDT, lower: VSDT}
        expr: COUNT(VS.*)
  - name: NGAIN
    type: int
    derivation:
      aggregate:
        derivations:
          GAIN: {type: int, derivation: VS.VSSTRESN - FIRSTWT.VSSTRESN}
        filter: GAIN > 0
        expr: COUNT(GAIN)
