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
          args: {age: SC.AGE, cutoff: 9223372036854775808}

columns:
  - {name: USUBJID, type: str, derivation: DM.USUBJID}
  - {name: AGEGR1, type: str, derivation: SCREEN.AGEGR1}
