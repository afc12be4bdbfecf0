yamaa: "1.0"
type: spec
parent: adam-base.yaml
domain: ADDE

output: {path: adde.csv, columns: [RECID]}

submission:
  label: Device Events
  class: MEDICAL DEVICE OCCURRENCE DATA STRUCTURE
  structure: One record per identifier
  repeating: false
