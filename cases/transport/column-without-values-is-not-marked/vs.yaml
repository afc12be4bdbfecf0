yamaa: "1.0"
type: spec
domain: VS
model: SDTM
keys: [USUBJID, VSTESTCD]

input:
  RAW: input/raw_vs.csv

output:
  path: vs.csv
  columns: [USUBJID, VSTESTCD, VSORRES, VSSTRESN, VSSTAT]

submission:
  label: Vital Signs
  class: FINDINGS
  structure: One record per test per subject
  repeating: true

columns:
  - name: USUBJID
    type: str
    label: Unique Subject Identifier
    derivation: RAW.USUBJID
    submission: {core: Req, length: 6, origins: [{type: Assigned, source: Sponsor}]}
  - name: VSTESTCD
    type: str
    label: Test Short Name
    derivation: RAW.VSTESTCD
    submission: {core: Req, length: 8, origins: [{type: Assigned, source: Sponsor}]}
  - name: VSORRES
    type: str
    label: Result
    derivation: RAW.VSORRES
    submission:
      core: Exp
      length: 8
      origins: [{type: Collected, source: Vendor}]
      value_level:
        - {id: PULSE, where: {VSTESTCD: [PULSE]}}
        - {id: TEMP, where: {VSTESTCD: [TEMP]}}
        - {id: RESP, where: {VSTESTCD: [RESP]}}
  - name: VSSTRESN
    type: int
    label: Numeric Result
    derivation: RAW.VSSTRESN
    submission: {core: Exp, length: 3, origins: [{type: Collected, source: Vendor}]}
  - name: VSSTAT
    type: str
    label: Completion Status
    derivation: RAW.VSSTAT
    submission: {core: Perm, length: 8, origins: [{type: Collected, source: Vendor}]}
