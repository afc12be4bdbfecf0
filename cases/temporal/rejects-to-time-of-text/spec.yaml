yamaa: "1.0"
type: spec
domain: ADAE
keys: [USUBJID]

input:
  AE: input/ae.csv

output:
  path: adae.csv
  columns: [USUBJID, ASTTM]

columns:
  - {name: USUBJID, type: str, derivation: AE.USUBJID}
  - {name: AESTDTC, type: str, derivation: AE.AESTDTC}

  - name: ASTTM
    type: time
    derivation:
      to_time: {source: AESTDTC}
