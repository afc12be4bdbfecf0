yamaa: "1.0"
type: spec
encoding: utf-8
domain: ADLB
keys: [LBSEQ]

input:
  LB: input/lb.csv

output:
  path: adlb.csv
  columns: [LBSEQ, UNIT, UNITLEN]

columns:
  - {name: LBSEQ, type: int, derivation: LB.LBSEQ}
  - name: UNIT
    type: str
    derivation: {mapping: {source: LB.LBORRESU, dict: {µg/l: µg/L, ug/l: "\u00B5g/L"}}}
  - {name: UNITLEN, type: int, derivation: {str_length: {source: UNIT}}}
