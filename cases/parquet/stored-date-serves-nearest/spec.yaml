yamaa: "1.0"
type: spec
domain: ADEG
keys: [USUBJID]
base: EG

input:
  EG: {path: input/eg.csv, types: {EGDT: date}}
  PC: input/pc.parquet

output:
  path: adeg.csv
  columns: [USUBJID, PCREFID]

intermediates:
  - id: SAMPLE
    dataset: PC
    key: [USUBJID]
    nearest: {source: PCDT, to: EG.EGDT, unit: day}

columns:
  - {name: USUBJID, type: str, derivation: EG.USUBJID}
  - {name: PCREFID, type: str, derivation: SAMPLE.PCREFID}
