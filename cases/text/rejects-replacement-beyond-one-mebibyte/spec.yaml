yamaa: "1.0"
type: spec
domain: ADCO
keys: [USUBJID]

input:
  CO: input/co.csv

output:
  path: adco.csv
  columns: [USUBJID, SPACEDL]

columns:
  - {name: USUBJID, type: str, derivation: CO.USUBJID}

  - name: HALF
    type: str
    derivation:
      str_pad: {source: USUBJID, width: 524289}

  - name: SPACED
    type: str
    derivation:
      str_replace: {source: HALF, pattern: ".", replacement: ab}

  - {name: SPACEDL, type: int, derivation: {str_length: {source: SPACED}}}
