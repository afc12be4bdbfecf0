yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]

input:
  SU: {path: input/su.csv, types: {SUSEQ: int}}

output:
  path: adsl.csv
  columns: [USUBJID, SMOKE, LASTSMK, SMOKEN, SMOKEC]

columns:
  - {name: USUBJID, type: str, derivation: SU.USUBJID}
  - name: SMOKE
    type: str
    derivation:
      source: {variable: SU.SUOCCUR, filter: SU.SUCAT = 'TOBACCO', absent: U}
  - name: LASTSMK
    type: str
    derivation:
      source:
        variable: SU.SUOCCUR
        filter: SU.SUCAT = 'TOBACCO'
        order_by: [SU.SUSEQ]
        keep: last
        absent: U
  - name: SMOKEN
    type: int
    derivation:
      mapping:
        source: {variable: SU.SUOCCUR, filter: SU.SUCAT = 'TOBACCO', absent: U}
        dict: {Y: 1, U: 9}
  - name: SMOKEC
    type: str
    derivation:
      first_available:
        sources:
          - {variable: SU.SUOCCUR, filter: SU.SUCAT = 'TOBACCO', absent: U}
          - SU.SUCAT
