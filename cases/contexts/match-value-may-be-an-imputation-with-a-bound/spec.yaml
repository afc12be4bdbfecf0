yamaa: "1.0"
type: spec
domain: ADCM
keys: [CMSEQ]
base: CM

input:
  CM: {path: input/cm.csv, types: {CMSEQ: int, TRTSDT: date}}
  SV: {path: input/sv.csv, types: {SVDT: date}}

output:
  path: adcm.csv
  columns: [CMSEQ, VISIT]

intermediates:
  - id: STARTED
    dataset: SV
    key:
      SVDT: {impute: {type: date, source: CM.CMSTDTC, day: first, not_before: CM.TRTSDT}}

columns:
  - {name: CMSEQ, type: int, derivation: CM.CMSEQ}
  - {name: VISIT, type: str, derivation: STARTED.VISIT}
