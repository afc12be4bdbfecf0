yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]
base: DM

input:
  DM: {path: input/dm.csv, types: {TRTSDT: date}}
  CM: {path: input/cm.csv, types: {STDT: date, ENDT: date}}

output:
  path: adsl.csv
  columns: [USUBJID, ONGOING, CLOSEST, PRIOR, FIRST, PAIRED, NESTED]

intermediates:
  - id: INRANGE
    dataset: CM
    key: [USUBJID]
    between: {value: DM.TRTSDT, lower: STDT, upper: ENDT}
    absent: NO RANGE
  - id: NEAR
    dataset: CM
    key: [USUBJID]
    nearest: {source: STDT, to: DM.TRTSDT, unit: day}
    absent: NO NEAREST
  - id: BEFORE
    dataset: CM
    key: [USUBJID]
    filter: CM.STDT < DM.TRTSDT
    order_by: [CM.STDT]
    keep: last
    absent: NO PRIOR
  - id: EARLIEST
    dataset: CM
    key: [USUBJID]
    derivations:
      POSITION: {row_number: {window: {group_by: [USUBJID], order_by: [STDT]}}}
    filter: CM.POSITION = 1
    verifications:
      - unique: {columns: [USUBJID], severity: error}
    absent: NO FIRST
  - id: PAIRS
    dataset: DM
    inner_join: CM
    key: [USUBJID]
    derivations: {USUBJID: DM.USUBJID, CMTRT: CM.CMTRT}
  - {id: PAIR, dataset: PAIRS, key: [USUBJID], absent: NO PAIR}
  - id: SUBJECT
    dataset: DM
    key: [USUBJID]
    derivations: {FIRSTCM: EARLIEST.CMTRT}

columns:
  - {name: USUBJID, type: str, derivation: DM.USUBJID}
  - {name: ONGOING, type: str, derivation: INRANGE.CMTRT}
  - {name: CLOSEST, type: str, derivation: NEAR.CMTRT}
  - {name: PRIOR, type: str, derivation: BEFORE.CMTRT}
  - {name: FIRST, type: str, derivation: EARLIEST.CMTRT}
  - {name: PAIRED, type: str, derivation: PAIR.CMTRT}
  - {name: NESTED, type: str, derivation: SUBJECT.FIRSTCM}
