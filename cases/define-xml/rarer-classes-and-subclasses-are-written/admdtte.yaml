yamaa: "1.0"
type: spec
parent: adam-base.yaml
domain: ADMDTTE

output: {path: admdtte.csv, columns: [RECID]}

submission:
  label: Time to Device Failure
  class: MEDICAL DEVICE BASIC DATA STRUCTURE
  subclass: MEDICAL DEVICE TIME-TO-EVENT
  structure: One record per identifier
  repeating: false
