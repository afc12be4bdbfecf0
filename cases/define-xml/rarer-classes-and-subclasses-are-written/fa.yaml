yamaa: "1.0"
type: spec
parent: sdtm-base.yaml
domain: FA

output: {path: fa.csv, columns: [RECID]}

submission:
  label: Findings About Events
  class: FINDINGS ABOUT
  structure: One record per identifier
  repeating: false
