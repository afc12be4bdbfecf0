yamaa: "1.0"
type: spec
domain: ADAE
model: ADaM
keys: [USUBJID, AESEQ]
base: AE

input:
  AE: {path: input/ae.csv, types: {AESEQ: int}}
  SUPPAE: {path: input/suppae.csv, types: {IDVARVAL: int}}

output:
  path: adae.csv
  columns: [USUBJID, AESEQ, AETRTEM]

intermediates:
  - id: QUAL
    dataset: SUPPAE
    key: {USUBJID: USUBJID, IDVARVAL: AESEQ}
    pivot: {name: QNAM, value: QVAL, fields: [AETRTEM]}

columns:
  - {name: USUBJID, type: str, derivation: AE.USUBJID}
  - {name: AESEQ, type: int, derivation: AE.AESEQ}
  - name: AETRTEM
    type: str
    derivation: QUAL.AETRTEM
    submission:
      origins: [{type: Predecessor, description: "SUPPAE.QVAL where QNAM = 'AETRTEM'"}]
