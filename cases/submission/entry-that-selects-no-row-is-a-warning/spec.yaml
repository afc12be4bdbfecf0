yamaa: "1.0"
type: spec
domain: LB
model: SDTM
keys: [USUBJID, LBTESTCD]

input:
  RAW: input/raw_lb.csv

output:
  path: lb.csv
  columns: [USUBJID, LBTESTCD, LBDTC]
  report: lb-report.csv

submission:
  label: Laboratory Test Results
  class: FINDINGS
  structure: One record per test per subject
  repeating: true

columns:
  - name: USUBJID
    type: str
    derivation: RAW.USUBJID
  - name: LBTESTCD
    type: str
    derivation: RAW.LBTESTCD
  - name: LBDTC
    type: date
    derivation: RAW.LBDTC
    submission:
      core: Exp
      origins: [{type: Collected, source: Vendor}]
      value_level:
        - {id: GLUC, where: {LBTESTCD: [GLUC]}, comment: Drawn while fasting}
        - {id: ALT, where: {LBTESTCD: [ALT]}, comment: Drawn after the dose}
