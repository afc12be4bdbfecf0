yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]

input:
  DM:
    path: input/dm.csv
    types: {TRTSDT: date, YEARS: int}

output:
  path: adsl.csv
  columns: [USUBJID, TARGET]

columns:
  - {name: USUBJID, type: str, derivation: DM.USUBJID}
  - name: TARGET
    type: date
    derivation:
      value:
        shift: {type: date, source: DM.TRTSDT, amount: DM.YEARS, unit: year}
      unconvertible: null
