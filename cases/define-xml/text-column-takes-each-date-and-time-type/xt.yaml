yamaa: "1.0"
type: spec
domain: XT
model: SDTM
keys: [USUBJID]

input:
  RAW: input/raw_xt.csv

output:
  path: xt.csv
  columns: [USUBJID, DATE, PDATE, PTIME, IDATE, ITIME, IDTM, INTERVAL]

submission:
  label: Timing as Collected
  class: SPECIAL PURPOSE
  structure: One record per subject
  repeating: false

columns:
  - name: USUBJID
    type: str
    label: Unique Subject Identifier
    derivation: RAW.USUBJID
    submission: {core: Req, length: 6, origins: [{type: Assigned, source: Sponsor}]}
  - name: DATE
    type: str
    label: Complete Date
    derivation: RAW.DATE
    submission:
      core: Perm
      data_type: date
      origins: [{type: Assigned, source: Sponsor}]
  - name: PDATE
    type: str
    label: Partial Date
    derivation: RAW.PDATE
    submission:
      core: Perm
      data_type: partialDate
      origins: [{type: Assigned, source: Sponsor}]
  - name: PTIME
    type: str
    label: Partial Time
    derivation: RAW.PTIME
    submission:
      core: Perm
      data_type: partialTime
      origins: [{type: Assigned, source: Sponsor}]
  - name: IDATE
    type: str
    label: Incomplete Date
    derivation: RAW.IDATE
    submission:
      core: Perm
      data_type: incompleteDate
      origins: [{type: Assigned, source: Sponsor}]
  - name: ITIME
    type: str
    label: Incomplete Time
    derivation: RAW.ITIME
    submission:
      core: Perm
      data_type: incompleteTime
      origins: [{type: Assigned, source: Sponsor}]
  - name: IDTM
    type: str
    label: Incomplete Date and Time
    derivation: RAW.IDTM
    submission:
      core: Perm
      data_type: incompleteDatetime
      origins: [{type: Assigned, source: Sponsor}]
  - name: INTERVAL
    type: str
    label: Interval
    derivation: RAW.INTERVAL
    submission:
      core: Perm
      data_type: intervalDatetime
      origins: [{type: Assigned, source: Sponsor}]
