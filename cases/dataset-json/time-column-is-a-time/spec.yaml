yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]

input:
  DM:
    path: input/dm.json
    types: {DOSETM: str, VISITTM: time}

output:
  path: adsl.csv
  columns: [USUBJID, RANDTM, DOSETM, VISITTM, AMFL]

columns:
  - {name: USUBJID, type: str, derivation: DM.USUBJID}
  - {name: RANDTM, type: str, derivation: DM.RANDTM}
  - {name: DOSETM, type: str, derivation: DM.DOSETM}
  - {name: VISITTM, type: str, derivation: DM.VISITTM}

  - name: AMFL
    type: str
    derivation:
      flag: DM.RANDTM < TIME '12:00'
