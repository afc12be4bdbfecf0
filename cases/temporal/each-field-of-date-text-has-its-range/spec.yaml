yamaa: "1.0"
type: spec
domain: ADAE
keys: [DTC]

input:
  RAW: input/raw.csv

output:
  path: adae.csv
  columns: [DTC, ADT, ADTM, KNOWN]

columns:
  - {name: DTC, type: str, derivation: RAW.DTC}
  - {name: ADT, type: date, derivation: {value: DTC, unconvertible: null}}
  - {name: ADTM, type: datetime, derivation: {value: DTC, unconvertible: null}}
  - {name: KNOWN, type: str, derivation: {precision: {type: datetime, source: DTC, invalid: INVALID}}}
