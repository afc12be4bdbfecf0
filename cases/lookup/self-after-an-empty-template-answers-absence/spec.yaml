yamaa: "1.0"
type: spec
domain: ADAE
keys: [USUBJID, ASEQ]

input:
  DM: input/dm.csv
  AE: {path: input/ae.csv, types: {AESEQ: int}}

output:
  path: adae.csv
  columns: [USUBJID, ASEQ]

intermediates:
  - id: HIGHEST
    dataset: SELF
    key: {USUBJID: DM.USUBJID}
    order_by: [SELF.ASEQ]
    keep: last
    absent: 0

columns:
  - {name: USUBJID, type: str}
  - {name: ASEQ, type: int}

rows:
  - id: collected
    dataset: AE
    derivations: {USUBJID: AE.USUBJID, ASEQ: AE.AESEQ}
  - id: summary
    dataset: DM
    derivations: {USUBJID: DM.USUBJID, ASEQ: HIGHEST.ASEQ + 1}
