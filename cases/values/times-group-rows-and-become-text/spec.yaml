yamaa: "1.0"
type: spec
domain: ADPC
keys: [PLANTM]

input:
  PC:
    path: input/pc.csv
    types: {PLANTM: time, PCTM: time}

output:
  path: adpc.csv
  columns: [PLANTM, NTIMES, TIMES, FIRSTTM, ATM, PREVTM, ATMC]
  missing: "."

columns:
  - {name: PLANTM, type: time}
  - {name: NTIMES, type: int}
  - {name: TIMES, type: str}
  - {name: FIRSTTM, type: time}
  - name: ATM
    type: time
    derivation:
      first_available: {sources: [FIRSTTM, PLANTM]}
  - name: PREVTM
    type: time
    derivation:
      row_value: {source: ATM, offset: -1, window: {order_by: [PLANTM]}}
  - name: ATMC
    type: str
    derivation:
      str_pad: {source: ATM, width: 10}

rows:
  - id: time_points
    dataset: PC
    group_by: [PC.PLANTM]
    derivations:
      PLANTM: PC.PLANTM
      NTIMES:
        aggregate: {expr: COUNT(PC.PCTM), distinct: true}
      TIMES:
        aggregate: {expr: STR_JOIN(PC.PCTM), order_by: [PC.PCTM], separator: /, distinct: true}
      FIRSTTM:
        aggregate: MIN(PC.PCTM)
