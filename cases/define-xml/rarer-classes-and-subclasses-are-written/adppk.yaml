yamaa: "1.0"
type: spec
parent: adam-base.yaml
domain: ADPPK

output: {path: adppk.csv, columns: [RECID]}

submission:
  label: Population PK
  class: BASIC DATA STRUCTURE
  subclass: POPULATION PHARMACOKINETIC ANALYSIS
  structure: One record per identifier
  repeating: false
