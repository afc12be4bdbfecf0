yamaa: "1.0"
type: spec
domain: ADSU
keys: [USUBJID, SUSEQ]

input:
  SU: {path: input/su.csv, types: {SUSEQ: int}}

output:
  path: adsu.csv
  columns: [USUBJID, SUSEQ, SMOKE, DRINK]

rows:
  - id: collected
    derivations:
      USUBJID: SU.USUBJID
      SUSEQ: SU.SUSEQ
      SMOKE:
        source: {variable: SU.SUOCCUR, filter: SU.SUCAT = 'TOBACCO', absent: NA}

columns:
  - {name: USUBJID, type: str}
  - {name: SUSEQ, type: int}
  - {name: SMOKE, type: str}
  - name: DRINK
    type: str
    derivation:
      source: {variable: SU.SUOCCUR, filter: SU.SUCAT = 'ALCOHOL', absent: NA}
