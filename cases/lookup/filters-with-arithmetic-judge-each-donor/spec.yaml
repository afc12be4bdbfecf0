yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]
base: DM

input:
  DM: {path: input/dm.csv, types: {MAXLES: int}}
  RS: {path: input/rs.csv, key: [USUBJID], types: {RSSEQ: int, ADY: int, NLES: int}}

output:
  path: adsl.csv
  columns: [USUBJID, FIRSTDY, LASTDY, OWNDY, SUMDY, NOTHER]

intermediates:
  - id: FEW
    dataset: RS
    key: [USUBJID]
    filter: RS.ADY > 28 AND RS.NLES + 1 <= 2
    order_by: [RS.ADY]
    keep: first
  - id: WITHIN
    dataset: RS
    key: [USUBJID]
    filter: RS.ADY > 28 AND RS.NLES + 1 <= DM.MAXLES
    order_by: [RS.ADY]
    keep: last

columns:
  - {name: USUBJID, type: str, derivation: DM.USUBJID}
  - {name: FIRSTDY, type: int, derivation: FEW.ADY}
  - name: LASTDY
    type: int
    derivation:
      source:
        variable: RS.ADY
        filter: RS.ADY > 28 AND RS.NLES + 1 <= 2
        order_by: [RS.ADY]
        keep: last
  - {name: OWNDY, type: int, derivation: WITHIN.ADY}
  - name: SUMDY
    type: int
    derivation:
      aggregate: {expr: SUM(RS.ADY), filter: RS.ADY > 28 AND RS.NLES + 1 <= 2}
  - name: NOTHER
    type: int
    derivation:
      aggregate: {expr: COUNT(RS.*), filter: RS.ADY - 1 < 10 OR RS.NLES * 2 > 8}
