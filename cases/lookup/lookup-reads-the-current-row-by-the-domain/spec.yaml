yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]
base: DM

input:
  DM: {path: input/dm.csv, types: {AGE: int, SCORE: int}}

output:
  path: adsl.csv
  columns: [USUBJID, DONORID, DISTANCE]

intermediates:
  - id: DONOR
    dataset: DM
    key: [STUDYID]
    derivations:
      DISTANCE: ABS(AGE - ADSL.AGE) / ADSL.AGERANGE
    filter: DM.SCORE IS NOT NULL AND ADSL.SCORE IS NULL
    order_by: [DM.DISTANCE]
    keep: first

columns:
  - {name: USUBJID, type: str, derivation: DM.USUBJID}
  - {name: STUDYID, type: str, derivation: DM.STUDYID}
  - {name: AGE, type: int, derivation: DM.AGE}
  - {name: SCORE, type: int, derivation: DM.SCORE}
  - name: AGERANGE
    type: int
    derivation: {aggregate: {expr: MAX(AGE) - MIN(AGE), group_by: [STUDYID]}}
  - {name: DONORID, type: str, derivation: DONOR.USUBJID}
  - {name: DISTANCE, type: float, derivation: DONOR.DISTANCE}
