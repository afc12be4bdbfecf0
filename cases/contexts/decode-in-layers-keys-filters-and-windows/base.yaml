yamaa: "1.0"
type: spec
domain: ADLB
model: ADaM
keys: [LBSEQ]

input:
  LB: {path: input/lb.csv, types: {LBSEQ: int}}

columns:
  - {name: LBSEQ, type: int, derivation: LB.LBSEQ}
  - {name: LBTESTCD, type: str, derivation: LB.LBTESTCD}
  - name: PARAM
    type: str
    derivation: {decode: {source: LBTESTCD, codelist: PARAMCD, missing: No test, unmapped: null}}
