yamaa: "1.0"
type: spec
domain: ADCO
keys: [USUBJID]

input:
  CO: input/co.csv

output:
  path: adco.csv
  columns: [USUBJID, DECL]

columns:
  - {name: USUBJID, type: str, derivation: CO.USUBJID}
  - {name: DOSE, type: float, derivation: 2.5}

  - name: DEC
    type: str
    derivation:
      str_decimal: {source: DOSE, decimals: 1048575}

  - {name: DECL, type: int, derivation: {str_length: {source: DEC}}}
