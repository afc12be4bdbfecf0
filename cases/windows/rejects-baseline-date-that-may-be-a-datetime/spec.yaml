yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]
base: DM

input:
  DM: input/dm.csv
  EX: {path: input/ex.csv, types: {EXSEQ: int, EXSTDTM: datetime, EXSTDT: date, TRTSDT: date}}

output:
  path: adsl.csv
  columns: [USUBJID, BASESEQ]

intermediates:
  - id: BASELINE
    dataset: EX
    key: [USUBJID]
    derivations:
      START: {first_available: {sources: [EXSTDTM, EXSTDT]}}
      BASEFL: {baseline_flag: {source: EXSEQ, date: START, reference: TRTSDT}}
    filter: EX.BASEFL = 'Y'

columns:
  - {name: USUBJID, type: str, derivation: DM.USUBJID}
  - {name: BASESEQ, type: int, derivation: BASELINE.EXSEQ}
