yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]

input:
  DM:
    path: input/dm.csv
    types: {TRTSDT: date, STEPS: int}

output:
  path: adsl.csv
  columns: [USUBJID, TRTSDT, STEPS, BYMONTH, BYYEAR, HALFYEAR]

columns:
  - {name: USUBJID, type: str, derivation: DM.USUBJID}
  - {name: TRTSDT, type: date, derivation: DM.TRTSDT}
  - {name: STEPS, type: int, derivation: DM.STEPS}

  - name: BYMONTH
    type: date
    derivation:
      shift: {type: date, source: TRTSDT, amount: STEPS, unit: month}

  - name: BYYEAR
    type: date
    derivation:
      shift: {type: date, source: TRTSDT, amount: STEPS, unit: year}

  - name: HALFYEAR
    type: date
    derivation:
      shift: {type: date, source: TRTSDT, amount: 6, unit: month}
