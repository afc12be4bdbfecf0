yamaa: "1.0"
type: spec
domain: ADLB
model: ADaM
keys: [LBSEQ]

input:
  LB:
    path: input/lb.csv
    types: {LBSEQ: int, VISITNUM: int, DOSE: float}

output:
  path: adlb.csv
  columns: [LBSEQ, PARAM, AVISIT, DOSEC]

columns:
  - {name: LBSEQ, type: int, derivation: LB.LBSEQ}
  - name: PARAM
    type: str
    derivation:
      decode: {source: LB.LBTESTCD, codelist: PARAMCD}
  - {name: AVISITN, type: int, derivation: LB.VISITNUM}
  - {name: AVISIT, type: str, derivation: {decode: {source: AVISITN, codelist: AVISITN}}}
  - {name: DOSEC, type: str, derivation: {decode: {source: LB.DOSE, codelist: DOSE}}}
