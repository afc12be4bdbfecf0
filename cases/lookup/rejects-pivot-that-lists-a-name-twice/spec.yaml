yamaa: "1.0"
type: spec
domain: ADAE
keys: [USUBJID, AESEQ]
base: AE

input:
  AE: {path: input/ae.csv, types: {AESEQ: int}}
  SUPPAE: {path: input/suppae.csv, types: {IDVARVAL: int}}

output:
  path: adae.csv
  columns: [USUBJID, AESEQ, AETRTEM, AESIZE]

intermediates:
  - id: QUAL
    dataset: SUPPAE
    key: {USUBJID: USUBJID, IDVARVAL: AESEQ}
    filter: SUPPAE.IDVAR = 'AESEQ'
    pivot: {name: QNAM, value: QVAL, fields: [AETRTEM, AESIZE, AETRTEM]}

columns:
  - {name: USUBJID, type: str, derivation: AE.USUBJID}
  - {name: AESEQ, type: int, derivation: AE.AESEQ}
  - {name: AETRTEM, type: str, derivation: QUAL.AETRTEM}
  - {name: AESIZE, type: int, derivation: QUAL.AESIZE}
