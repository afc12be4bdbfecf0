yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]

input:
  DM: input/dm.csv

output:
  path: adsl.csv
  report: report.csv
  columns: [USUBJID, SITEID, AGE, AGEU]

columns:
  - {name: USUBJID, type: str, derivation: DM.USUBJID}
  - name: SITEID
    type: str
    derivation: DM.SITEID
    verifications:
      - max_length: {max: 2, severity: error}
      - matches: {pattern: "^[0-9]+$", severity: error}
  - name: AGE
    type: int
    derivation: DM.AGE
    verifications:
      - range: {min: 18, severity: error}
      - not_missing: {max_fraction: 0.1}
  - name: AGEU
    type: str
    derivation: DM.AGEU
    verifications:
      - allowed_values: {values: [YEARS], severity: error}

verifications:
  - unique: [SITEID, AGE]
  - all_or_none: {columns: [AGE, AGEU], severity: error}
  - assert: {require: 1 = 0, severity: error}
  - row_count: {group_by: [SITEID], min: 2}
  - row_count: {max: 0, severity: error}
