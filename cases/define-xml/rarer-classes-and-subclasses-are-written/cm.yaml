yamaa: "1.0"
type: spec
parent: sdtm-base.yaml
domain: CM

output: {path: cm.csv, columns: [RECID]}

submission:
  label: Concomitant Medications
  class: INTERVENTIONS
  structure: One record per identifier
  repeating: false
