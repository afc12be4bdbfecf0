yamaa: "1.0"
type: spec
parent: base.yaml

columns:
  - {name: WEIGHT, derivation: {odm: ODM.IT.WEIGHT}}
