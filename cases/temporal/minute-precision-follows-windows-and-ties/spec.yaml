yamaa: "1.0"
type: spec
domain: ADEG
keys: [VISITNUM]

input:
  EG:
    path: input/eg.csv
    types: {VISITNUM: int, SITEDTM: datetime, LABDTM: datetime}

output:
  path: adeg.csv
  columns: [VISITNUM, SITETMF, LABTMF, LOCFTMF]

columns:
  - {name: VISITNUM, type: int, derivation: EG.VISITNUM}
  - {name: SITEDTM, type: datetime, derivation: EG.SITEDTM}
  - {name: LABDTM, type: datetime, derivation: EG.LABDTM}
  - {name: SITE1ST, type: datetime, derivation: {greatest: {sources: [SITEDTM, LABDTM]}}}
  - {name: LAB1ST, type: datetime, derivation: {greatest: {sources: [LABDTM, SITEDTM]}}}
  - name: CARRIED
    type: datetime
    derivation:
      locf: {source: SITEDTM, window: {order_by: [VISITNUM]}}
  - {name: SITETMF, type: str, derivation: {imputation_flag: {source: SITE1ST, part: time}}}
  - {name: LABTMF, type: str, derivation: {imputation_flag: {source: LAB1ST, part: time}}}
  - {name: LOCFTMF, type: str, derivation: {imputation_flag: {source: CARRIED, part: time}}}
