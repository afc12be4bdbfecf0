yamaa: "1.0"
type: spec
domain: ADAE
keys: [USUBJID, SRCDOM]

input:
  AE: input/ae.csv
  CE: input/ce.csv

output:
  path: adae.csv
  report: report.csv
  columns: [USUBJID, SRCDOM, ASEVN]

rows:
  - id: adverse
    dataset: AE
    derivations: {USUBJID: AE.USUBJID, SRCDOM: "'AE'", ASEV: AE.AESEV}
  - id: clinical
    dataset: CE
    derivations: {USUBJID: CE.USUBJID, SRCDOM: "'CE'", ASEV: CE.CESEV}

columns:
  - {name: USUBJID, type: str}
  - {name: SRCDOM, type: str}
  - {name: ASEV, type: str}
  - name: ASEVN
    type: int
    derivation:
      mapping: {source: ASEV, dict: {MILD: 1, MODERATE: 2, SEVERE: 3}, missing: 0}
