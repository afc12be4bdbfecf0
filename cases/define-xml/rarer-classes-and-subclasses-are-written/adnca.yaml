yamaa: "1.0"
type: spec
parent: adam-base.yaml
domain: ADNCA

output: {path: adnca.csv, columns: [RECID]}

submission:
  label: Concentrations for NCA
  class: BASIC DATA STRUCTURE
  subclass: NON-COMPARTMENTAL ANALYSIS
  structure: One record per identifier
  repeating: false
