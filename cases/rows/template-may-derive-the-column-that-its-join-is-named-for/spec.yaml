yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]

input:
  RAW: input/raw.csv
  SITES: {path: input/sites.csv, key: [SITE]}

output:
  path: adsl.csv
  columns: [USUBJID, SITE]

rows:
  - {id: subjects, dataset: RAW, derivations: {SITE: SITES.POOLED}}

columns:
  - {name: USUBJID, type: str, derivation: RAW.USUBJID}
  - {name: SITE, type: str}
