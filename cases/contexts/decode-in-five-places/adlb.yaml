yamaa: "1.0"
type: spec
domain: ADLB
model: ADaM
keys: [PLACE, LBSEQ]

input:
  LB: {path: input/lb.csv, types: {LBSEQ: int}}
  SEQS: {path: input/seqs.csv, types: {LBSEQ: int}}

output:
  path: adlb.csv
  columns: [PLACE, LBSEQ, PARAM]

intermediates:
  - id: DERIVED
    dataset: LB
    derivations:
      PARAM: {decode: {source: LBTESTCD, codelist: PARAMCD, missing: No test, unmapped: Other}}
  - id: PAIRED
    dataset: SEQS
    inner_join: LB
    key: [LBSEQ]
    derivations:
      LBSEQ: SEQS.LBSEQ
      PARAM: {decode: {source: LB.LBTESTCD, codelist: PARAMCD, missing: No test, unmapped: Other}}

columns:
  - {name: PLACE, type: str}
  - {name: LBSEQ, type: int}
  - {name: PARAM, type: str}

rows:
  - id: template
    dataset: LB
    derivations:
      PLACE: "'template'"
      LBSEQ: LB.LBSEQ
      PARAM: {decode: {source: LB.LBTESTCD, codelist: PARAMCD, missing: No test, unmapped: Other}}
  - id: group
    dataset: LB
    group_by: [LB.LBSEQ, LB.LBTESTCD]
    derivations:
      PLACE: "'group'"
      LBSEQ: LB.LBSEQ
      PARAM: {decode: {source: LB.LBTESTCD, codelist: PARAMCD, missing: No test, unmapped: Other}}
  - id: branch
    dataset: LB
    derivations:
      PLACE: "'branch'"
      LBSEQ: LB.LBSEQ
      PARAM:
        case:
          - when: LBSEQ > 0
            then:
              decode: {source: LB.LBTESTCD, codelist: PARAMCD, missing: No test, unmapped: Other}
  - id: intermediate
    dataset: DERIVED
    derivations: {PLACE: "'intermediate'", LBSEQ: DERIVED.LBSEQ, PARAM: DERIVED.PARAM}
  - id: pair
    dataset: PAIRED
    derivations: {PLACE: "'pair'", LBSEQ: PAIRED.LBSEQ, PARAM: PAIRED.PARAM}
