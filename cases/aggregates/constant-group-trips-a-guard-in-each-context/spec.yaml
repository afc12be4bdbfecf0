yamaa: "1.0"
type: spec
domain: ADLB
keys: [USUBJID]

input:
  LB:
    path: input/lb.csv
    types: {LBSTRESN: float}

output:
  path: adlb.csv
  columns: [USUBJID, AVAL, SNR, OVERALL, Z]

columns:
  - {name: USUBJID, type: str}
  - {name: STUDYID, type: str, derivation: "'ABC'"}
  - {name: AVAL, type: float}
  - {name: SNR, type: float}

  - name: OVERALL
    type: float
    derivation:
      aggregate: {expr: MEAN(AVAL), group_by: [STUDYID]}

  - name: SD
    type: float
    derivation:
      aggregate: {expr: STDDEV(AVAL), group_by: [STUDYID]}

  - {name: Z, type: float, derivation: "(AVAL - OVERALL) / NULLIF(SD, 0)"}

rows:
  - id: average
    dataset: LB
    group_by: [LB.USUBJID]
    derivations:
      USUBJID: LB.USUBJID
      AVAL:
        aggregate: MEAN(LB.LBSTRESN)
      SNR:
        aggregate: MEAN(LB.LBSTRESN) / NULLIF(STDDEV(LB.LBSTRESN), 0)
