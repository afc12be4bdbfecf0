yamaa: "1.0"
type: spec
domain: ADCO
keys: [USUBJID]

input:
  CO: input/co.csv

output:
  path: adco.csv
  columns: [USUBJID, PAD, DEC, BRANCH]

columns:
  - {name: USUBJID, type: str, derivation: CO.USUBJID}
  - {name: DOSE, type: float, derivation: CO.COVAL}

  - name: PAD
    type: str
    derivation:
      str_pad: {source: CO.COVAL, width: 1000000000}

  - name: DEC
    type: str
    derivation:
      str_decimal: {source: DOSE, decimals: 1000000000, missing: ND}

  - name: BRANCH
    type: str
    derivation:
      case:
        - when: DOSE > 0
          then:
            str_pad: {source: USUBJID, width: 1000000000}
        - otherwise: USUBJID
