yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]

input:
  DM: {path: input/dm.csv, types: {AGE: int}}
  TS: input/ts.csv

output:
  path: adsl.csv
  columns: [USUBJID, AGE, ADULTYRS, AGEGR1]

intermediates:
  - id: SETTING
    dataset: TS
    key: none
    derivations:
      CODE: {str_case: {source: TSPARMCD, to: upper}}
      YEARS: {type: int, derivation: TSVAL}
    pivot: {name: CODE, value: YEARS, fields: [AGEMIN, AGEMAX, ELDERLY]}
  - id: SUBJECTS
    dataset: DM
    derivations: {ADULTYRS: AGE - SETTING.AGEMIN}

columns:
  - {name: USUBJID, type: str}
  - {name: AGE, type: int}
  - {name: ADULTYRS, type: int}
  - name: AGEGR1
    type: str
    derivation:
      case:
        - {when: AGE >= SETTING.ELDERLY, then: "'ELDERLY'"}
        - otherwise: "'ADULT'"

rows:
  - id: subjects
    dataset: SUBJECTS
    filter: AGE <= SETTING.AGEMAX
    derivations: {USUBJID: SUBJECTS.USUBJID, AGE: SUBJECTS.AGE, ADULTYRS: SUBJECTS.ADULTYRS}
