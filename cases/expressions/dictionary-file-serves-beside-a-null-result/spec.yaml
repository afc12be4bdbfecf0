yamaa: "1.0"
type: spec
domain: ADAE
keys: [USUBJID]

input:
  AE: input/ae.csv

output:
  path: adae.csv
  columns: [USUBJID, ASEVN]

columns:
  - {name: USUBJID, type: str, derivation: AE.USUBJID}
  - name: ASEVN
    type: int
    derivation:
      case:
        - {when: AE.AEOCCUR = 'N', then: null}
        - otherwise: {mapping: {source: AE.AESEV, dict: severity.yaml}}
