yamaa: "1.0"
type: spec
domain: DM
model: SDTM
keys: [USUBJID]

input:
  RAW: input/demog.csv

output:
  path: dm.csv
  report: report.csv
  columns: [USUBJID, SEX]

columns:
  - {name: USUBJID, type: str, label: Unique Subject Identifier, derivation: RAW.SUBJID}
  - name: SEX
    type: str
    label: Sex
    derivation: RAW.SEX
    submission:
      codelist: SEX
      origins: [{type: Collected, source: Vendor}]
