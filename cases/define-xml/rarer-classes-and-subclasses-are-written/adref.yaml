yamaa: "1.0"
type: spec
parent: adam-base.yaml
domain: ADREF

output: {path: adref.csv, columns: [RECID]}

submission:
  label: Reference Ranges
  class: REFERENCE DATA STRUCTURE
  structure: One record per identifier
  repeating: false
