yamaa: "1.0"
type: spec
domain: ADQS
keys: [USUBJID, AVISITN]

input:
  QS: {path: input/qs.csv, types: {VISITNUM: int, QSSTRESN: int}}

output:
  path: adqs.csv
  columns: [USUBJID, AVISITN, AVAL, PREVAL]

intermediates:
  - id: EARLIER
    dataset: SELF
    key: [USUBJID]
    filter: AVISITN < ADQS.AVISITN AND AVAL IS NOT NULL
    order_by: [AVISITN]
    keep: last

columns:
  - {name: USUBJID, type: str, derivation: QS.USUBJID}
  - {name: AVAL, type: int}
  - {name: AVISITN, type: int}
  - {name: PREVAL, type: int, derivation: EARLIER.AVAL}

rows:
  - id: collected
    derivations: {AVISITN: QS.VISITNUM, AVAL: QS.QSSTRESN}
  - id: endpoint
    group_by: [QS.USUBJID]
    derivations: {AVAL: EARLIER.AVAL, AVISITN: 99}
