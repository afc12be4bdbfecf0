yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]
base: DM

input:
  DM: {path: input/dm.csv, types: {RFSTDY: int}}
  LB: {path: input/lb.csv, key: [USUBJID], types: {LBDY: int}}

output:
  path: adsl.csv
  columns: [USUBJID, NHIGH]

columns:
  - {name: USUBJID, type: str, derivation: DM.USUBJID}
  - name: NHIGH
    type: int
    derivation:
      aggregate:
        derivations:
          RESULT: {type: int, derivation: LB.LBORRES}
        filter: LB.LBTESTCD = 'ALT' AND RESULT > 40
        expr: COUNT(LB.*)
