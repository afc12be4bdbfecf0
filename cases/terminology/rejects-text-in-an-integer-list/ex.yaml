yamaa: "1.0"
type: spec
domain: EX
model: SDTM
keys: [USUBJID]

input:
  RAW: input/dosing.csv

output:
  path: ex.csv
  columns: [USUBJID, VISITNUM, EXDOSE]

columns:
  - {name: USUBJID, type: str, label: Unique Subject Identifier, derivation: RAW.SUBJID}
  - name: VISITNUM
    type: int
    derivation: RAW.VISIT
    submission:
      core: Exp
      length: 8
      codelist: VISITNUM
      origins: [{type: Collected, source: Vendor}]
  - name: EXDOSE
    type: float
    derivation: RAW.DOSE
    submission:
      core: Exp
      length: 8
      significant_digits: 1
      codelist: DOSE
      origins: [{type: Collected, source: Vendor}]
