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
  columns: [USUBJID, NBEFORE]

columns:
  - {name: USUBJID, type: str, derivation: DM.USUBJID}
  - name: NBEFORE
    type: int
    derivation:
      aggregate:
        derivations:
          LBDY: {type: int, derivation: LB.LBDY + 7}
        between: {value: DM.RFSTDY, lower: LBDY}
        expr: COUNT(LB.*)
