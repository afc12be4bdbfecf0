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
  columns: [USUBJID, AGEGR2, FIRST, SECOND]

intermediates:
  - {id: ONCE, dataset: DM, key: [USUBJID], verifications: [{unique: [USUBJID]}]}
  - id: SCREEN
    dataset: SC
    key: [USUBJID]
    derivations:
      AGEGR: {function: {name: age_group, args: {age: SC.AGE}}}

rows:
  - id: subjects
    dataset: SC
    derivations:
      USUBJID: SC.USUBJID
      AGEGR1: {function: {name: age_group, args: {age: SC.AGE}}}
      WIDTH: {str_length: {source: AGEGR1}}
      NEXTAGE: SC.AGE + 1
      CUTOFF: WIDTH + SC.AGE - 2
      AGEGR2: {function: {name: age_group, args: {age: SC.AGE, cutoff: CUTOFF}}}

columns:
  - {name: USUBJID, type: str}
  - {name: AGEGR1, type: str}
  - {name: WIDTH, type: int}
  - {name: NEXTAGE, type: int, verifications: [not_missing]}
  - {name: CUTOFF, type: int}
  - {name: AGEGR2, type: str}
  - {name: FIRST, type: str, derivation: {case: [{when: USUBJID = '01-101', then: SCREEN.AGEGR}]}}
  - {name: SECOND, type: str, derivation: {case: [{when: USUBJID = '01-102', then: SCREEN.AGEGR}]}}
