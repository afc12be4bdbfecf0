yamaa: "1.0"
type: spec
domain: ADPPK
keys: [ID]

input:
  PC:
    path: input/pc.csv
    types: {ID: int, DV: float, AMT: int, ADT: date}

output:
  path: adppk.csv
  columns: [ID, DV, AMT, ADT, NOTE]

columns:
  - {name: ID, type: int, derivation: PC.ID}
  - {name: DV, type: float, derivation: PC.DV}
  - {name: AMT, type: int, derivation: PC.AMT}
  - {name: ADT, type: date, derivation: PC.ADT}
  - {name: NOTE, type: str, derivation: PC.NOTE}
