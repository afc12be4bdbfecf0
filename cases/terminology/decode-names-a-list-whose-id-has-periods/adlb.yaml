yamaa: "1.0"
type: spec
domain: ADLB
model: ADaM
keys: [LBSEQ]

input:
  LB:
    path: input/lb.csv
    types: {LBSEQ: int, VISITNUM: int}

output:
  path: adlb.csv
  columns: [LBSEQ, PARAM]

columns:
  - {name: LBSEQ, type: int, derivation: LB.LBSEQ}
  - name: PARAM
    type: str
    derivation:
      decode: {source: LB.LBTESTCD, codelist: ADLB.PARAMCD}
