yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]

input:
  DM: input/dm.csv

output:
  path: adsl.csv
  columns: [USUBJID, LIMIT]

columns:
  - {name: USUBJID, type: str, derivation: DM.USUBJID}
  - {name: LIMIT, type: float, derivation: -(-9223372036854775808)}
