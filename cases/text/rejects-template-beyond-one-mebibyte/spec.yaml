yamaa: "1.0"
type: spec
domain: ADCO
keys: [USUBJID]

input:
  CO: input/co.csv

output:
  path: adco.csv
  columns: [USUBJID, TWICEL]

columns:
  - {name: USUBJID, type: str, derivation: CO.USUBJID}

  - name: HALF
    type: str
    derivation:
      str_pad: {source: USUBJID, width: 524288}

  - name: TWICE
    type: str
    derivation:
      str_template: {template: "{HALF}-{HALF}", missing: none}

  - {name: TWICEL, type: int, derivation: {str_length: {source: TWICE}}}
