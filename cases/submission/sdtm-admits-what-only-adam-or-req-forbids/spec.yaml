yamaa: "1.0"
type: spec
domain: DM
keys: [USUBJID]
model: SDTM

input:
  RAW: input/raw.csv

output:
  path: dm.csv
  columns: [USUBJID, SEX, BRTHDTC]

columns:
  - {name: USUBJID, type: str, derivation: RAW.USUBJID}
  - {name: GENDER, type: str, derivation: RAW.GENDER}
  - name: SEX
    type: str
    derivation: {mapping: {source: GENDER, dict: {Female: F, Male: M}}}
    submission: {core: Exp, mandatory: false, origins: [{type: Collected, source: Vendor}]}
  - name: BRTHDTC
    type: date
    derivation: RAW.BIRTH
    submission: {display_format: E8601DA., origins: [{type: Collected, source: Vendor}]}
