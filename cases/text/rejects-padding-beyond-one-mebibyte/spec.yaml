yamaa: "1.0"
type: spec
domain: ADCO
keys: [USUBJID]

input:
  CO: input/co.csv

output:
  path: adco.csv
  columns: [USUBJID, PADL]

columns:
  - {name: USUBJID, type: str, derivation: CO.USUBJID}

  - name: PAD
    type: str
    derivation:
      str_pad: {source: CO.COVAL, width: 1048576}

  - {name: PADL, type: int, derivation: {str_length: {source: PAD}}}
