yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]

input:
  DM: input/dm.json

output:
  path: adsl.csv
  columns: [USUBJID, AGE, WEIGHT, HEIGHT, BMI, RFSTDT, RANDDTM, ICFURL, RISKFL]

columns:
  - {name: USUBJID, type: str, derivation: DM.USUBJID}
  - {name: AGE, type: int, derivation: DM.AGE}
  - {name: WEIGHT, type: float, derivation: DM.WEIGHT}
  - {name: HEIGHT, type: float, derivation: DM.HEIGHT}
  - {name: BMI, type: str, derivation: DM.BMI}
  - {name: RFSTDT, type: date, derivation: DM.RFSTDT}
  - {name: RANDDTM, type: datetime, derivation: DM.RANDDTM}
  - {name: ICFURL, type: str, derivation: DM.ICFURL}
  - name: RISKFL
    type: str
    derivation:
      flag: DM.AGE >= 65 AND DM.BMI > 25 AND DM.RFSTDT < DATE '2025-02-01'
