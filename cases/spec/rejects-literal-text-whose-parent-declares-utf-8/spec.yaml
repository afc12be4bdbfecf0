yamaa: "1.0"
type: spec
parent: standard.yaml
columns:
  - {name: UNIT, label: Unit (µg/L)}
