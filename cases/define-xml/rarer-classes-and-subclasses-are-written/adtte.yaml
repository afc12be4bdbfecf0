yamaa: "1.0"
type: spec
parent: adam-base.yaml
domain: ADTTE

output: {path: adtte.csv, columns: [RECID]}

submission:
  label: Time to Event
  class: BASIC DATA STRUCTURE
  subclass: TIME-TO-EVENT
  structure: One record per identifier
  repeating: false
