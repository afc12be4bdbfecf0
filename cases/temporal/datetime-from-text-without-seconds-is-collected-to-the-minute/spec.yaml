yamaa: "1.0"
type: spec
domain: ADVS
keys: [USUBJID]

input:
  VS:
    path: input/vs.csv
    types: {VSDTM: datetime}

output:
  path: advs.csv
  columns: [USUBJID, PARSED, INGESTED, LITERAL, ATMF, NOSECF, ADTF]

columns:
  - {name: USUBJID, type: str, derivation: VS.USUBJID}

  - name: ADTM
    type: datetime
    derivation: VS.VSDTC

  - name: PLANDTM
    type: datetime
    derivation: DATETIME '2025-03-04T08:00'

  - name: PARSED
    type: str
    derivation:
      precision: {type: datetime, source: ADTM}

  - name: INGESTED
    type: str
    derivation:
      precision: {type: datetime, source: VS.VSDTM}

  - name: LITERAL
    type: str
    derivation:
      precision: {type: datetime, source: PLANDTM}

  - name: ATMF
    type: str
    derivation:
      imputation_flag: {source: ADTM, part: time}

  - name: NOSECF
    type: str
    derivation:
      imputation_flag: {source: ADTM, part: time, seconds_collected: false}

  - name: ADTF
    type: str
    derivation:
      imputation_flag: {source: ADTM, part: date}
