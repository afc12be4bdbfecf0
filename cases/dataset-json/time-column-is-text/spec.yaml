yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]

input:
  DM: input/dm.json

output:
  path: adsl.csv
  columns: [USUBJID, RANDTM, AMFL]

columns:
  - {name: USUBJID, type: str, derivation: DM.USUBJID}
  - {name: RANDTM, type: str, derivation: DM.RANDTM}

  - name: AMFL
    type: str
    derivation:
      flag: DM.RANDTM < '12:00'
