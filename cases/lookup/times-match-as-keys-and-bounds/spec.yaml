yamaa: "1.0"
type: spec
domain: ADPC
keys: [USUBJID]
base: PC

input:
  PC:
    path: input/pc.csv
    types: {PCTM: time}
  PLAN:
    path: input/plan.csv
    types: {PLANTM: time}
  SHIFTS:
    path: input/shifts.csv
    types: {STTM: time, ENTM: time}

output:
  path: adpc.csv
  columns: [USUBJID, ATM, ATPT, SHIFT]

intermediates:
  - id: POINT
    dataset: PLAN
    key: {PLANTM: ATM}
  - id: STAFF
    dataset: SHIFTS
    key: [SITEID]
    between: {value: ATM, lower: STTM, upper: ENTM}

columns:
  - {name: USUBJID, type: str, derivation: PC.USUBJID}
  - {name: SITEID, type: str, derivation: PC.SITEID}

  - name: ATM
    type: time
    derivation: PC.PCTM

  - name: ATPT
    type: str
    derivation: POINT.ATPT

  - name: SHIFT
    type: str
    derivation: STAFF.SHIFT
