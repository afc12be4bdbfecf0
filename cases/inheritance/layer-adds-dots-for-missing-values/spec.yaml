yamaa: "1.0"
type: spec
parent: base.yaml

output:
  missing: "."
