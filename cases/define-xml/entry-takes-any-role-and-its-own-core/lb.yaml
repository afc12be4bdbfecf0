yamaa: "1.0"
type: spec
domain: LB
model: SDTM
keys: [USUBJID, LBTESTCD]

input:
  RAW: input/raw_lb.csv

output:
  path: lb.csv
  columns: [USUBJID, LBTESTCD, LBCAT, LBORRESU, LBRULE, LBORRES]

submission:
  label: Laboratory Test Results
  class: FINDINGS
  structure: One record per test per subject
  repeating: true

columns:
  - name: USUBJID
    type: str
    label: Unique Subject Identifier
    derivation: RAW.USUBJID
    submission:
      core: Req
      role: Identifier
      length: 6
      origins: [{type: Assigned, source: Sponsor}]
  - name: LBTESTCD
    type: str
    label: Lab Test Short Name
    derivation: RAW.LBTESTCD
    submission:
      core: Req
      role: Topic
      length: 8
      origins: [{type: Assigned, source: Sponsor}]
  - name: LBCAT
    type: str
    label: Category for Lab Test
    derivation: RAW.LBCAT
    submission:
      core: Exp
      role: Grouping Qualifier
      length: 10
      origins: [{type: Assigned, source: Sponsor}]
  - name: LBORRESU
    type: str
    label: Original Units
    derivation: RAW.LBORRESU
    submission:
      core: Exp
      role: Variable Qualifier
      length: 10
      origins: [{type: Assigned, source: Sponsor}]
  - name: LBRULE
    type: str
    label: Rule for Retesting
    derivation: RAW.LBRULE
    submission:
      core: Perm
      role: Rule
      length: 20
      origins: [{type: Derived, source: Sponsor}]
      method: {type: Computation, description: As the laboratory reports it}
  - name: LBORRES
    type: str
    label: Result in Original Units
    derivation: RAW.LBORRES
    submission:
      core: Exp
      role: Record Qualifier
      data_type: text
      length: 20
      origins: [{type: Assigned, source: Sponsor}]
      value_level:
        - {id: IDENT, where: {LBTESTCD: [IDENT]}, role: Identifier, core: Req}
        - {id: TOPIC, where: {LBTESTCD: [TOPIC]}, role: Topic, core: Perm}
        - {id: TIMING, where: {LBTESTCD: [TIMING]}, role: Timing}
        - {id: GROUPING, where: {LBTESTCD: [GROUPING]}, role: Grouping Qualifier}
        - {id: RESULT, where: {LBTESTCD: [RESULT]}, role: Result Qualifier, data_type: text}
        - {id: SYNONYM, where: {LBTESTCD: [SYNONYM]}, role: Synonym Qualifier}
        - {id: VARIABLE, where: {LBTESTCD: [VARIABLE]}, role: Variable Qualifier}
        - {id: RULE, where: {LBTESTCD: [RULE]}, role: Rule}
