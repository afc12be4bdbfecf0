yamaa: "1.0"
type: spec
domain: XL
model: SDTM
keys: [LBTESTCD]

input:
  LB: {path: lb.csv, schema: lb.yaml}

output:
  path: xl.csv
  columns: [LBTESTCD, LBTEST, LBCAT, LBORRES, LBORRESU, LBNAM, LBRULE, VISIT]

submission:
  label: Retested Laboratory Results
  class: FINDINGS
  structure: One record per test
  repeating: true

columns:
  - copy: {dataset: LB, columns: [LBTESTCD], submission: {core: Req, role: Topic}}
  - copy: {dataset: LB, columns: [LBTEST], submission: {core: Req, role: Synonym Qualifier}}
  - copy: {dataset: LB, columns: [LBCAT], submission: {core: Exp, role: Grouping Qualifier}}
  - copy: {dataset: LB, columns: [LBORRES], submission: {core: Exp, role: Result Qualifier}}
  - copy: {dataset: LB, columns: [LBORRESU], submission: {core: Exp, role: Variable Qualifier}}
  - copy: {dataset: LB, columns: [LBNAM], submission: {core: Perm, role: Record Qualifier}}
  - copy: {dataset: LB, columns: [LBRULE], submission: {core: Perm, role: Rule}}
  - copy: {dataset: LB, columns: [VISIT], submission: {core: Perm, role: Timing}}
