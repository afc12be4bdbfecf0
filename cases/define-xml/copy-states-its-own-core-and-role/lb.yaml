yamaa: "1.0"
type: spec
domain: LB
model: SDTM
keys: [LBTESTCD]

input:
  RAW: input/raw_lb.csv

output:
  path: lb.csv
  columns: [LBTESTCD, LBTEST, LBCAT, LBORRES, LBORRESU, LBNAM, LBRULE, VISIT]

submission:
  label: Laboratory Test Results
  class: FINDINGS
  structure: One record per test
  repeating: true

columns:
  - name: LBTESTCD
    type: str
    label: Lab Test Short Name
    derivation: RAW.LBTESTCD
    submission: {core: Req, length: 10, origins: [{type: Assigned, source: Sponsor}]}
  - name: LBTEST
    type: str
    label: Lab Test Name
    derivation: RAW.LBTEST
    submission: {core: Req, length: 10, origins: [{type: Assigned, source: Sponsor}]}
  - name: LBCAT
    type: str
    label: Category for Lab Test
    derivation: RAW.LBCAT
    submission: {core: Req, length: 10, origins: [{type: Assigned, source: Sponsor}]}
  - name: LBORRES
    type: str
    label: Result in Original Units
    derivation: RAW.LBORRES
    submission: {core: Req, length: 10, origins: [{type: Assigned, source: Sponsor}]}
  - name: LBORRESU
    type: str
    label: Original Units
    derivation: RAW.LBORRESU
    submission: {core: Req, length: 10, origins: [{type: Assigned, source: Sponsor}]}
  - name: LBNAM
    type: str
    label: Vendor Name
    derivation: RAW.LBNAM
    submission: {core: Req, length: 10, origins: [{type: Assigned, source: Sponsor}]}
  - name: LBRULE
    type: str
    label: Rule for Retesting
    derivation: RAW.LBRULE
    submission: {core: Req, length: 10, origins: [{type: Assigned, source: Sponsor}]}
  - name: VISIT
    type: str
    label: Visit Name
    derivation: RAW.VISIT
    submission: {core: Req, length: 10, origins: [{type: Assigned, source: Sponsor}]}
