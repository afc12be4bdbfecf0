yamaa: "1.0"
type: spec
parent: base.yaml

columns:
  - {name: AGE, lable: Age in Years}
