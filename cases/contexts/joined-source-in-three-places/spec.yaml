yamaa: "1.0"
type: spec
domain: ADSL
keys: [PLACE, USUBJID]

input:
  DM: input/dm.csv
  EX: {path: input/ex.csv, key: [USUBJID], types: {EXSEQ: int, EXDOSE: int}}

output:
  path: adsl.csv
  columns: [PLACE, USUBJID, LASTDOSE]

columns:
  - {name: PLACE, type: str}
  - {name: USUBJID, type: str, derivation: DM.USUBJID}
  - {name: LASTDOSE, type: int}

rows:
  - id: template
    dataset: DM
    derivations:
      PLACE: "'template'"
      LASTDOSE:
        source:
          variable: EX.EXDOSE
          filter: EX.EXTRT = 'DRUG'
          order_by: [EX.EXSEQ]
          keep: last
          absent: -1
  - id: group
    dataset: DM
    group_by: [DM.USUBJID]
    derivations:
      PLACE: "'group'"
      LASTDOSE:
        source:
          variable: EX.EXDOSE
          filter: EX.EXTRT = 'DRUG'
          order_by: [EX.EXSEQ]
          keep: last
          absent: -1
  - id: branch
    dataset: DM
    derivations:
      PLACE: "'branch'"
      LASTDOSE:
        case:
          - when: USUBJID IS NOT NULL
            then:
              source:
                variable: EX.EXDOSE
                filter: EX.EXTRT = 'DRUG'
                order_by: [EX.EXSEQ]
                keep: last
                absent: -1
