yamaa: "1.0"
type: spec
domain: ADDM
model: ADaM
keys: [PLACE, DMSEQ]

input:
  DM: {path: input/dm.csv, types: {DMSEQ: int, AGE: int, CUTOFF: int}}
  SEQS: {path: input/seqs.csv, types: {DMSEQ: int}}

output:
  path: addm.csv
  columns: [PLACE, DMSEQ, AGEGR1]

intermediates:
  - id: DERIVED
    dataset: DM
    derivations: {AGEGR1: {function: {name: age_group, args: {age: AGE, cutoff: CUTOFF}}}}
  - id: PAIRED
    dataset: DM
    inner_join: SEQS
    key: [DMSEQ]
    derivations:
      DMSEQ: SEQS.DMSEQ
      AGEGR1: {function: {name: age_group, args: {age: DM.AGE, cutoff: DM.CUTOFF}}}

columns:
  - {name: PLACE, type: str}
  - {name: DMSEQ, type: int}
  - {name: AGEGR1, type: str}

rows:
  - id: template
    dataset: DM
    derivations:
      PLACE: "'template'"
      DMSEQ: DM.DMSEQ
      AGEGR1: {function: {name: age_group, args: {age: DM.AGE, cutoff: DM.CUTOFF}}}
  - id: group
    dataset: DM
    group_by: [DM.DMSEQ, DM.AGE, DM.CUTOFF]
    derivations:
      PLACE: "'group'"
      DMSEQ: DM.DMSEQ
      AGEGR1: {function: {name: age_group, args: {age: DM.AGE, cutoff: DM.CUTOFF}}}
  - id: branch
    dataset: DM
    derivations:
      PLACE: "'branch'"
      DMSEQ: DM.DMSEQ
      AGEGR1:
        case:
          - when: DMSEQ > 0
            then: {function: {name: age_group, args: {age: DM.AGE, cutoff: DM.CUTOFF}}}
  - id: intermediate
    dataset: DERIVED
    derivations: {PLACE: "'intermediate'", DMSEQ: DERIVED.DMSEQ, AGEGR1: DERIVED.AGEGR1}
  - id: pair
    dataset: PAIRED
    derivations: {PLACE: "'pair'", DMSEQ: PAIRED.DMSEQ, AGEGR1: PAIRED.AGEGR1}
