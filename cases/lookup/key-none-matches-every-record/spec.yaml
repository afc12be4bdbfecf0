yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]
base: DM

input:
  DM: {path: input/dm.csv, types: {RFENDT: date}}
  TS: input/ts.csv
  CUT: {path: input/cut.csv, types: {CUTDT: date}}
  AMEND: input/amend.csv

output:
  path: adsl.csv
  columns: [USUBJID, PHASE, LASTCUT, NEXTCUT, NEARCUT, LOCKCUT, AMENDID]

intermediates:
  - {id: TRIAL, dataset: TS, key: none, require_match: true}
  - {id: LATEST, dataset: CUT, key: none, order_by: [CUT.CUTDT], keep: last}
  - id: UPCOMING
    dataset: CUT
    key: none
    between: {value: DM.RFENDT, upper: CUTDT}
    order_by: [CUT.CUTDT]
    keep: first
  - {id: CLOSEST, dataset: CUT, key: none, nearest: {source: CUTDT, to: DM.RFENDT, unit: day}}
  - {id: LOCK, dataset: CUT, key: none, filter: CUT.CUTID = 'LOCK', absent: NOT YET}
  - {id: EMPTY, dataset: AMEND, key: none}

columns:
  - {name: USUBJID, type: str, derivation: DM.USUBJID}
  - {name: PHASE, type: str, derivation: TRIAL.TPHASE}
  - {name: LASTCUT, type: str, derivation: LATEST.CUTID}
  - {name: NEXTCUT, type: str, derivation: UPCOMING.CUTID}
  - {name: NEARCUT, type: str, derivation: CLOSEST.CUTID}
  - {name: LOCKCUT, type: str, derivation: LOCK.CUTID}
  - {name: AMENDID, type: str, derivation: EMPTY.AMENDID}
