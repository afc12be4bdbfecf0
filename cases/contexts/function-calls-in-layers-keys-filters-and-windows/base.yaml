yamaa: "1.0"
type: spec
domain: ADDM
model: ADaM
keys: [DMSEQ]

input:
  DM: {path: input/dm.csv, types: {DMSEQ: int, AGE: int, CUTOFF: int}}

columns:
  - {name: DMSEQ, type: int, derivation: DM.DMSEQ}
  - {name: AGE, type: int, derivation: DM.AGE}
  - {name: CUTOFF, type: int, derivation: DM.CUTOFF}
  - name: AGEGR1
    type: str
    derivation: {function: {name: age_group, args: {age: AGE, cutoff: 50}}}
