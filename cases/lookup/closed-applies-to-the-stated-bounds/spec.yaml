yamaa: "1.0"
type: spec
domain: ADVS
keys: [USUBJID, VSSEQ]
base: VS

input:
  VS: {path: input/vs.csv, types: {VSSEQ: int, VSDY: int}}
  AW: {path: input/aw.csv, key: [USUBJID], types: {CODE: int, AWLO: float, AWHI: int}}

output:
  path: advs.csv
  columns: [USUBJID, VSSEQ, ADY, BOTH, LEFT, RIGHT, AFTER, FROM, BEFORE]

columns:
  - {name: USUBJID, type: str, derivation: VS.USUBJID}
  - {name: VSSEQ, type: int, derivation: VS.VSSEQ}
  - {name: ADY, type: int, derivation: VS.VSDY}
  - name: BOTH
    type: int
    derivation:
      aggregate:
        expr: SUM(AW.CODE)
        between: {value: ADY, lower: AWLO, upper: AWHI, closed: both}
  - name: LEFT
    type: int
    derivation:
      aggregate:
        expr: SUM(AW.CODE)
        between: {value: ADY, lower: AWLO, upper: AWHI, closed: left}
  - name: RIGHT
    type: int
    derivation:
      aggregate:
        expr: SUM(AW.CODE)
        between: {value: ADY, lower: AWLO, upper: AWHI, closed: right}
  - name: AFTER
    type: int
    derivation:
      aggregate:
        expr: SUM(AW.CODE)
        between: {value: ADY, lower: AWLO, closed: right}
  - name: FROM
    type: int
    derivation:
      aggregate:
        expr: SUM(AW.CODE)
        between: {value: ADY, lower: AWLO, closed: left}
  - name: BEFORE
    type: int
    derivation:
      aggregate:
        expr: SUM(AW.CODE)
        between: {value: ADY, upper: AWHI, closed: left}
