yamaa: "1.0"
type: spec
domain: VS
keys: [VSTESTCD]

input:
  RAW: input/raw_vs.csv

output:
  path: vs.csv
  columns: [VSTESTCD, VISIT, VSSTRESN, VSDY]

columns:
  - {name: VSTESTCD, type: str, label: Test Short Name, derivation: RAW.VSTESTCD}
  - name: VISIT
    type: str
    label: Visit Name
    derivation: RAW.VISIT
    verifications:
      - max_length: {max: 12}
  - {name: VSSTRESN, type: float, label: Numeric Result, derivation: RAW.VSSTRESN}
  - {name: VSDY, type: int, label: Study Day, derivation: RAW.VSDY}
