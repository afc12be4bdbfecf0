yamaa: "1.0"
type: spec
domain: ADCO
keys: [USUBJID]

input:
  CO: input/co.csv

output:
  path: adco.csv
  columns: [USUBJID, JOINEDL]

columns:
  - {name: USUBJID, type: str, derivation: CO.USUBJID}
  - {name: STUDYID, type: str, derivation: "'ABC'"}

  - name: HALF
    type: str
    derivation:
      str_pad: {source: USUBJID, width: 524288}

  - name: JOINED
    type: str
    derivation:
      aggregate:
        expr: STR_JOIN(HALF)
        group_by: [STUDYID]
        order_by: [USUBJID]
        separator: ";"

  - {name: JOINEDL, type: int, derivation: {str_length: {source: JOINED}}}
