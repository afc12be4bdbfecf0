yamaa: "1.0"
type: spec
domain: XA
model: SDTM
keys: [USUBJID]

input:
  RAW: input/raw_xa.csv

output:
  path: xa.csv
  columns: [USUBJID]

submission:
  label: Device Handling
  class: FINDINGS
  structure: One record per subject
  repeating: false
  non_standard: true
  standard: SDTMIG

columns:
  - name: USUBJID
    type: str
    label: Unique Subject Identifier
    derivation: RAW.USUBJID
    submission: {core: Req, length: 6, origins: [{type: Assigned, source: Sponsor}]}
