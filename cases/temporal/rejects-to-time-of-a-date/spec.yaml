yamaa: "1.0"
type: spec
domain: ADAE
keys: [USUBJID]

input:
  AE:
    path: input/ae.csv
    types: {ASTDT: date}

output:
  path: adae.csv
  columns: [USUBJID, ASTTM]

columns:
  - {name: USUBJID, type: str, derivation: AE.USUBJID}
  - {name: ASTDT, type: date, derivation: AE.ASTDT}

  - name: ASTTM
    type: time
    derivation:
      to_time: {source: ASTDT}
