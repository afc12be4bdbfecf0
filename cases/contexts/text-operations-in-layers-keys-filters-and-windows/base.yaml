yamaa: "1.0"
type: spec
domain: ADAE
keys: [AESEQ]

input:
  AE: {path: input/ae.csv, types: {AESEQ: int, DOSE: float}}

columns:
  - {name: AESEQ, type: int, derivation: AE.AESEQ}
  - {name: AETERM, type: str, derivation: AE.AETERM}
  - {name: DOSE, type: float, derivation: AE.DOSE}
  - {name: PADDED, type: str, derivation: {str_pad: {source: DOSE, width: 8}}}
  - name: PIECE
    type: str
    derivation: {str_substr: {source: AETERM, start: 1, length: 2, missing: NONE}}
  - {name: LENGTH, type: int, derivation: {str_length: {source: AETERM, missing: 0}}}
  - name: GRADE
    type: str
    derivation:
      str_extract: {source: AETERM, pattern: "G([0-9])", group: 1, missing: NONE, no_match: null}
  - name: JOINED
    type: str
    derivation: {str_replace: {source: AETERM, pattern: " ", replacement: "+", missing: NONE}}
  - {name: LABEL, type: str, derivation: {str_template: {template: "AE {AETERM}", missing: AE}}}
  - {name: UPPER, type: str, derivation: {str_case: {source: AETERM, to: lower}}}
  - name: DOSEC
    type: str
    derivation: {str_decimal: {source: DOSE, decimals: 1, width: 6, missing: "."}}
