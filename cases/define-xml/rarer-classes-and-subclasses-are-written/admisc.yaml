yamaa: "1.0"
type: spec
parent: adam-base.yaml
domain: ADMISC

output: {path: admisc.csv, columns: [RECID]}

submission:
  label: Other Analysis Data
  class: ADAM OTHER
  structure: One record per identifier
  repeating: false
