yamaa: "1.0"
type: spec
domain: ADEG
keys: [USUBJID]
base: EG
input:
  EG: {path: input/eg.csv, types: {EGDT: date}}
  PC: {path: input/pc.csv, types: {PCDT: date, PCSTRESN: float, PCLLOQ: float}}
output:
  path: adeg.csv
  columns: [USUBJID, CONC]
intermediates:
  - id: SAMPLE
    dataset: PC
    key: [USUBJID]
    filter: PC.PCSTRESN / PC.PCLLOQ >= 1
    nearest: {source: PCDT, to: EG.EGDT, unit: day}
columns:
  - {name: USUBJID, type: str, derivation: EG.USUBJID}
  - {name: CONC, type: float, derivation: SAMPLE.PCSTRESN}
