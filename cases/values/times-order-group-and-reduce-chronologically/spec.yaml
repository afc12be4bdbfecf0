yamaa: "1.0"
type: spec
domain: ADEX
keys: [USUBJID, ATM]

input:
  EX:
    path: input/ex.csv
    types: {EXTM: time, EXENTM: time}

output:
  path: adex.csv
  columns: [USUBJID, ATM, SEQ, ENDTM, LASTTM, FIRSTTM, MAXENDTM]
  order_by: [USUBJID, {variable: ATM, direction: desc}]

columns:
  - {name: USUBJID, type: str, derivation: EX.USUBJID}

  - name: ATM
    type: time
    derivation: EX.EXTM

  - name: EXENTM
    type: time
    derivation: EX.EXENTM

  - name: SEQ
    type: int
    derivation:
      row_number:
        window: {group_by: [USUBJID], order_by: [ATM]}

  - name: ENDTM
    type: time
    derivation:
      locf:
        source: EXENTM
        window: {group_by: [USUBJID], order_by: [ATM]}

  - name: LASTTM
    type: time
    derivation:
      greatest: {sources: [ATM, EXENTM]}

  - name: FIRSTTM
    type: time
    derivation:
      aggregate: {expr: MIN(ATM), group_by: [USUBJID]}

  - name: MAXENDTM
    type: time
    derivation:
      aggregate: {expr: MAX(EXENTM), group_by: [USUBJID]}
