yamaa: "1.0"
type: spec
domain: ADLB
model: ADaM
keys: [LBSEQ]

input:
  LB:
    path: input/lb.csv
    types: {LBSEQ: int, VISITNUM: int}
  ALL:
    path: input/lb.csv
    types: {LBSEQ: int, VISITNUM: int}
    key: [USUBJID]

output:
  path: adlb.csv
  columns: [LBSEQ, AVISIT, PARAM, LASTVIS, BASEPAR]

intermediates:
  - id: LAST
    dataset: ALL
    key: [USUBJID]
    derivations:
      VISIT:
        decode: {source: VISITNUM, codelist: AVISITN}
    filter: ALL.VISIT = 'Week 4'

rows:
  - id: collected
    dataset: LB
    derivations:
      LBSEQ: LB.LBSEQ
      USUBJID: LB.USUBJID
      AVISIT:
        decode: {source: LB.VISITNUM, codelist: AVISITN}

columns:
  - {name: LBSEQ, type: int}
  - {name: USUBJID, type: str}
  - {name: AVISIT, type: str}
  - name: PARAM
    type: str
    derivation:
      case:
        - when: LB.LBTESTCD <> 'LBALL'
          then:
            decode: {source: LB.LBTESTCD, codelist: PARAMCD}
        - otherwise: "'No Tests'"
  - {name: LASTVIS, type: str, derivation: LAST.VISIT}
  - name: BASEPAR
    type: str
    derivation:
      decode:
        source: {variable: ALL.LBTESTCD, filter: ALL.VISITNUM = 0}
        codelist: PARAMCD
