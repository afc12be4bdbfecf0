yamaa: "1.0"
type: spec
domain: BW
model: SEND
keys: [USUBJID]

input:
  RAW: input/raw_bw.csv

output:
  path: bw.csv
  columns: [USUBJID, BWORRES, BWDY, BWFAST]

submission:
  label: Body Weight
  class: FINDINGS
  structure: One record per subject
  repeating: false

columns:
  - name: USUBJID
    type: str
    label: Unique Subject Identifier
    derivation: RAW.USUBJID
    submission:
      core: Req
      length: 6
      origins: [{type: Other, description: From the animal register}]
  - name: BWORRES
    type: str
    label: Result
    derivation: RAW.BWORRES
    submission: {core: Exp, length: 5, origins: [{type: Assigned}]}
  - name: BWDY
    type: int
    label: Study Day
    derivation: RAW.BWDY
    submission:
      core: Perm
      length: 3
      origins: [{type: Derived, source: Sponsor}]
      method: Days from the first dose
  - name: BWFAST
    type: str
    label: Fasting Status
    derivation: RAW.BWFAST
    submission:
      core: Perm
      length: 1
      origins: [{type: Not Available, description: Legacy data}]
