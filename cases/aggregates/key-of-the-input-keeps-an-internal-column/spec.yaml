yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]
base: RAW

input:
  RAW: input/raw.csv
  SITES: {path: input/sites.csv, key: [SITE], types: {BEDS: int}}

output:
  path: adsl.csv
  columns: [USUBJID, SUBTOTAL, BEDS]

columns:
  - {name: USUBJID, type: str, derivation: RAW.USUBJID}
  - {name: SUBTOTAL, type: int, derivation: {aggregate: {expr: SUM(SITES.BEDS), key: {SITE: RAW.SITE}}}}
  - {name: SITE, type: str, derivation: RAW.SITE}
  - {name: BEDS, type: int, derivation: {aggregate: SUM(SITES.BEDS)}}
