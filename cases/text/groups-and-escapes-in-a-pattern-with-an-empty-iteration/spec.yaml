yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]

input:
  RAW: input/raw.csv

output:
  path: adsl.csv
  columns: [USUBJID, DIGIT]

columns:
  - {name: USUBJID, type: str, derivation: RAW.USUBJID}
  - name: DIGIT
    type: str
    derivation:
      str_extract:
        source: RAW.TERM
        pattern: '(?:x+)(C|){1,3}([0-9])\u{10FFFF}?'
        group: 2
        no_match: NONE
