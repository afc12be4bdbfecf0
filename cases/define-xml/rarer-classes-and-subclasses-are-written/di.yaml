yamaa: "1.0"
type: spec
parent: sdtm-base.yaml
domain: DI

output: {path: di.csv, columns: [RECID]}

submission:
  label: Device Identifiers
  class: STUDY REFERENCE
  structure: One record per identifier
  repeating: false
