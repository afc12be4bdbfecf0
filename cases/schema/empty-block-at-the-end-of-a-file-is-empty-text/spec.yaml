yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]

input:
  DM: input/dm.csv

output:
  path: adsl.csv
  columns: [USUBJID, RACE]

columns:
  - {name: USUBJID, type: str, derivation: DM.USUBJID}
  - name: RACE
    type: str
    derivation:
      first_available:
        sources: [DM.RACE, DM.RACEOTH]
        missing: |
