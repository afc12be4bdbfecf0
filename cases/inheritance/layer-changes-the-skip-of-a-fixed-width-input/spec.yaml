yamaa: "1.0"
type: spec
parent: base.yaml

input:
  VITALS: {skip: 1}
