yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]

input:
  RAW: input/raw.csv

output:
  path: adsl.csv
  columns: [USUBJID, GROUP]

columns:
  - {name: USUBJID, type: str, derivation: RAW.USUBJID}
  - name: GROUP
    type: int
    derivation:
      case:
        items: [{when: USUBJID = '01-101', then: 1}]
