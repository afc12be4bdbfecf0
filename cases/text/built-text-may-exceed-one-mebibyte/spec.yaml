yamaa: "1.0"
type: spec
domain: ADCO
keys: [USUBJID]

input:
  CO: input/co.csv

output:
  path: adco.csv
  columns: [USUBJID, PADL, DECL, TWICEL, SPACEDL, JOINEDL]

columns:
  - {name: USUBJID, type: str, derivation: CO.USUBJID}

  - name: PAD
    type: str
    derivation:
      str_pad: {source: CO.COVAL, width: 1048577}

  - {name: DOSE, type: float, derivation: 2.5}

  - name: DEC
    type: str
    derivation:
      str_decimal: {source: DOSE, decimals: 1048575}

  - name: HALF
    type: str
    derivation:
      str_pad: {source: USUBJID, width: 524289}

  - name: TWICE
    type: str
    derivation:
      str_template: "{HALF}{HALF}"

  - name: SPACED
    type: str
    derivation:
      str_replace: {source: HALF, pattern: ".", replacement: "ab"}

  - {name: STUDYID, type: str, derivation: "'ABC'"}

  - name: JOINED
    type: str
    derivation:
      aggregate:
        expr: STR_JOIN(HALF)
        group_by: [STUDYID]
        order_by: [USUBJID]
        separator: ""

  - {name: PADL, type: int, derivation: {str_length: {source: PAD}}}
  - {name: DECL, type: int, derivation: {str_length: {source: DEC}}}
  - {name: TWICEL, type: int, derivation: {str_length: {source: TWICE}}}
  - {name: SPACEDL, type: int, derivation: {str_length: {source: SPACED}}}
  - {name: JOINEDL, type: int, derivation: {str_length: {source: JOINED}}}
