yamaa: "1.0"
type: spec
parent: base.yaml

columns:
  - {name: LASTDOSE, derivation: {source: {keep: last}}}
  - {name: TOTAL, derivation: {aggregate: SUM(EX.EXDOSE)}}
