yamaa: "1.0"
type: spec
domain: ADAECM
keys: [USUBJID, AESEQ, CMSEQ]

input:
  AE: input/ae.parquet
  CM: input/cm.parquet

output:
  path: adaecm.csv
  columns: [USUBJID, AESEQ, CMSEQ]

intermediates:
  - id: PAIR
    dataset: AE
    inner_join: CM
    key: [USUBJID]
    derivations: {SUBJECT: AE.USUBJID, EVENT: AE.AESEQ, DRUG: CM.CMSEQ}

columns:
  - {name: USUBJID, type: str}
  - {name: AESEQ, type: int}
  - {name: CMSEQ, type: int}

rows:
  - id: pairs
    dataset: PAIR
    derivations: {USUBJID: PAIR.SUBJECT, AESEQ: PAIR.EVENT, CMSEQ: PAIR.DRUG}
