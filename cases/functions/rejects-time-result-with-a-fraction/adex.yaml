yamaa: "1.0"
type: spec
domain: ADEX
model: ADaM
keys: [USUBJID]

input:
  RAW:
    path: input/raw.csv
    types: {EXTM: time}

output:
  path: adex.csv
  columns: [USUBJID, NEXTTM, SOONTM]

columns:
  - {name: USUBJID, type: str, derivation: RAW.USUBJID}

  - name: NEXTTM
    type: time
    derivation:
      function:
        name: next_dose
        args: {last: RAW.EXTM}

  - name: SOONTM
    type: time
    derivation:
      function:
        name: next_dose
        args: {last: RAW.EXTM, gap: "TIME '00:00:01'"}
