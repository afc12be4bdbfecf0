yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]

input:
  RAW: input/raw.csv

output:
  path: adsl.csv
  columns: [USUBJID, HIT]

columns:
  - {name: USUBJID, type: str, derivation: RAW.USUBJID}
  - name: HIT
    type: str
    derivation:
      str_extract: {source: RAW.TERM, pattern: 'x{2,}(C|){1,3}[0-9]{2}', no_match: NONE}
