yamaa: "1.0"
type: spec
parent: adam-base.yaml
domain: ADDL

output: {path: addl.csv, columns: [RECID]}

submission:
  label: Device-Level Analysis
  class: DEVICE LEVEL ANALYSIS DATASET
  structure: One record per identifier
  repeating: false
