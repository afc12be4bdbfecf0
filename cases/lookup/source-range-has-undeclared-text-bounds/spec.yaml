yamaa: "1.0"
type: spec
domain: AE
keys: [USUBJID, AESEQ]
base: RAW

input:
  RAW: {path: input/raw_ae.csv, types: {AESEQ: int}}
  SE: {path: input/se.csv, key: [USUBJID]}

output:
  path: ae.csv
  columns: [USUBJID, AESEQ, AESTDTC, EPOCH]

columns:
  - {name: USUBJID, type: str, derivation: RAW.USUBJID}
  - {name: AESEQ, type: int, derivation: RAW.AESEQ}
  - {name: AESTDTC, type: str, derivation: RAW.AESTDTC}
  - name: EPOCH
    type: str
    derivation:
      source:
        variable: SE.EPOCH
        between: {value: AESTDTC, lower: SESTDTC, upper: SEENDTC}
