yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]

input:
  RAW: input/raw.csv

output:
  path: adsl.csv
  columns: [USUBJID, SAFFL]

columns:
  - {name: USUBJID, type: str, derivation: RAW.USUBJID}
  - name: SAFFL
    type: str
    derivation:
      case:
        - {when: USUBJID = '01-101', then: "'Y'"}
        - otherwise: false
