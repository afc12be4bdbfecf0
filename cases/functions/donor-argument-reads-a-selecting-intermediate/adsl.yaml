yamaa: "1.0"
type: spec
domain: ADSL
model: ADaM
keys: [USUBJID]

input:
  DM: input/dm.csv
  SC: {path: input/sc.csv, types: {AGE: int}}

output:
  path: adsl.csv
  columns: [USUBJID, AGEGR1]

base: DM

intermediates:
  - id: SCREEN
    dataset: SC
    key: [USUBJID]
    derivations:
      AGEGR1:
        function:
          name: age_group
          args: {age: ADULT.AGE}
  - {id: ADULT, dataset: SC, key: [USUBJID], order_by: [SC.AGE], keep: first}

columns:
  - {name: USUBJID, type: str, derivation: DM.USUBJID}
  - {name: AGEGR1, type: str, derivation: SCREEN.AGEGR1}
