yamaa: "1.0"
type: spec
domain: ADVS
keys: [USUBJID]

input:
  VS:
    path: input/vs.csv
    types: {VSTM: time, VSDTM: datetime, SECONDS: int}

output:
  path: advs.csv
  columns: [USUBJID, FROMDTM, FROMINT, TOINT, TODTM]

columns:
  - {name: USUBJID, type: str, derivation: VS.USUBJID}

  - name: FROMDTM
    type: time
    derivation:
      value: VS.VSDTM
      unconvertible: "00:00:01"

  - name: FROMINT
    type: time
    derivation:
      value: VS.SECONDS
      unconvertible: "00:00:02"

  - name: TOINT
    type: int
    derivation:
      value: VS.VSTM
      unconvertible: -1

  - name: TODTM
    type: datetime
    derivation:
      value: VS.VSTM
      unconvertible: "1900-01-01T00:00"
