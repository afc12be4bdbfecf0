yamaa: "1.0"
type: spec
domain: ADEX
model: ADaM
keys: [USUBJID]

input:
  RAW: {path: input/raw.csv, types: {EXDTM: datetime}}

output:
  path: adex.csv
  columns: [USUBJID, NEXTDTM]

columns:
  - {name: USUBJID, type: str, derivation: RAW.USUBJID}
  - name: NEXTDTM
    type: datetime
    derivation:
      function:
        name: next_hour
        args: {moment: RAW.EXDTM}
