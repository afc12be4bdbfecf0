yamaa: "1.0"
type: spec
domain: ADVS
keys: [USUBJID]

input:
  VITALS:
    path: input/vitals.csv
    types: {ADY: int, CYCLE: int}

output:
  path: advs.csv
  columns: [USUBJID, CYCDAY]

columns:
  - {name: USUBJID, type: str, derivation: VITALS.USUBJID}
  - {name: ADY, type: int, derivation: VITALS.ADY}
  - {name: CYCLE, type: int, derivation: VITALS.CYCLE}
  - {name: CYCDAY, type: int, derivation: "MOD(ADY, CYCLE)"}
