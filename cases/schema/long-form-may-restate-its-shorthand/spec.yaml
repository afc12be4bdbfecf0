yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]
base: DM

input:
  DM: {path: input/dm.csv}
  AE: {path: input/ae.csv, key: [USUBJID]}

output:
  path: adsl.csv
  columns: [USUBJID, AGE, ELDERLY, LABEL, NAE]
  order_by: [{variable: AGE}]

columns:
  - {name: USUBJID, type: str, derivation: {source: {variable: DM.USUBJID}}}
  - {name: AGE, type: int, derivation: {value: DM.AGE}, verifications: [{not_missing: {}}]}
  - {name: ELDERLY, type: str, derivation: {flag: {condition: AGE >= 65}}}
  - {name: LABEL, type: str, derivation: {str_template: {template: "Subject {USUBJID}"}}}
  - {name: NAE, type: int, derivation: {aggregate: {expr: COUNT(AE.AETERM)}}}
