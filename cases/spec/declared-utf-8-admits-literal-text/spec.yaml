yamaa: "1.0"
type: spec
encoding: ascii
parent: standard.yaml
