yamaa: "1.0"
type: spec
domain: DM
keys: [USUBJID]
model: SDTM
base: RAW

input:
  RAW:
    path: input/raw.csv
    types: {AGE: int}
  EX: {path: input/ex.csv, key: [USUBJID], types: {DOSE: int}}

output:
  path: dm.csv
  columns: [USUBJID, DOSE, AGEGR]

columns:
  - {name: USUBJID, type: str, derivation: RAW.USUBJID}
  - name: DOSE
    type: int
    derivation: {aggregate: ONLY(EX.DOSE)}
    verifications: [not_missing]
    submission: {origins: [{type: Collected, source: Vendor}]}
  - name: AGEGR
    type: str
    derivation:
      case:
        - {when: RAW.AGE < 65, then: "'ADULT'"}
        - otherwise: "'ELDERLY'"
    submission: {origins: [{type: Collected, source: Vendor}]}
