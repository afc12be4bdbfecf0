yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]

input:
  DM: input/dm.csv

output:
  path: adsl.csv
  columns: [USUBJID, AGEGR1]

columns:
  - {name: USUBJID, type: str, derivation: DM.USUBJID}
  - name: AGEGR1
    type: str
    derivation:
      case:
        - {when: DM.AGE >= 65, then: "'ELDERLY'"}
        - otherwise: "'ADULT'"
