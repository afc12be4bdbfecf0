yamaa: "1.0"
type: spec
domain: ADCUT
keys: [CUTID]

input:
  CUT: input/cut.csv

output:
  path: adcut.csv
  columns: [CUTID]

intermediates:
  - {id: CUTS, dataset: CUT, key: none, filter: CUT.CUTDT IS NOT NULL}

columns:
  - {name: CUTID, type: str}

rows:
  - {id: cuts, dataset: CUTS, derivations: {CUTID: CUTS.CUTID}}
