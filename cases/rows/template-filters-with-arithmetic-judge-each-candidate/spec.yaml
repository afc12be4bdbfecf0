yamaa: "1.0"
type: spec
domain: ADRS
keys: [PARAMCD, USUBJID, RSSEQ]

input:
  RS: {path: input/rs.csv, types: {RSSEQ: int, ADY: int, NLES: int}}
  DM: {path: input/dm.csv, types: {MAXLES: int}}

output:
  path: adrs.csv
  columns: [PARAMCD, USUBJID, RSSEQ]

intermediates:
  - id: LATE
    dataset: RS
    filter: RS.NLES > 0 AND RS.ADY / 7 >= 8
  - id: WITHIN
    dataset: RS
    inner_join: DM
    key: [USUBJID]
    filter: RS.ADY > 28 AND RS.NLES + 1 <= DM.MAXLES
    derivations: {USUBJID: RS.USUBJID, RSSEQ: RS.RSSEQ}

columns:
  - {name: PARAMCD, type: str}
  - {name: USUBJID, type: str}
  - {name: RSSEQ, type: int}
  - {name: ADY, type: int, derivation: "NULL"}
  - {name: NLES, type: int, derivation: "NULL"}

rows:
  - id: both
    dataset: RS
    filter: RS.ADY > 28 AND RS.NLES + 1 <= 2
    derivations: {PARAMCD: "'AND'", USUBJID: RS.USUBJID, RSSEQ: RS.RSSEQ}
  - id: either
    dataset: RS
    filter: RS.ADY - 1 < 10 OR RS.NLES * 2 > 8
    derivations: {PARAMCD: "'OR'", USUBJID: RS.USUBJID, RSSEQ: RS.RSSEQ}
  - id: not-both
    dataset: RS
    filter: NOT (RS.ADY > 28 AND RS.NLES + 1 <= 2)
    derivations: {PARAMCD: "'NOT'", USUBJID: RS.USUBJID, RSSEQ: RS.RSSEQ}
  - id: driver
    dataset: LATE
    derivations: {PARAMCD: "'DRIVER'", USUBJID: LATE.USUBJID, RSSEQ: LATE.RSSEQ}
  - id: group
    dataset: RS
    group_by: [RS.USUBJID]
    filter: ADY < 60 AND NLES - 5 > 0
    derivations:
      PARAMCD: "'GROUP'"
      USUBJID: RS.USUBJID
      RSSEQ: {aggregate: MAX(RS.RSSEQ)}
      ADY: {aggregate: MAX(RS.ADY)}
      NLES: {aggregate: SUM(RS.NLES)}
  - id: pair
    dataset: WITHIN
    derivations: {PARAMCD: "'PAIR'", USUBJID: WITHIN.USUBJID, RSSEQ: WITHIN.RSSEQ}
