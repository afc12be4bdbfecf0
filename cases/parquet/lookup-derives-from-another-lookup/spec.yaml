yamaa: "1.0"
type: spec
domain: ADEG
keys: [USUBJID]
base: EG

input:
  EG: input/eg.parquet
  PC: input/pc.parquet
  SV: input/sv.parquet

output:
  path: adeg.csv
  columns: [USUBJID, ADT, PCREFID]

intermediates:
  - id: VISIT
    dataset: SV
    key: [USUBJID, VISITNUM]
  - id: SAMPLE
    dataset: PC
    key: [USUBJID]
    derivations:
      PCDT: {type: date, derivation: VISIT.SVSTDT}
    nearest: {source: PCDT, to: ADT, unit: day}

columns:
  - {name: USUBJID, type: str, derivation: EG.USUBJID}
  - {name: ADT, type: date, derivation: EG.EGDT}
  - {name: PCREFID, type: str, derivation: SAMPLE.PCREFID}
