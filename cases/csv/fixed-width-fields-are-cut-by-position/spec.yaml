yamaa: "1.0"
type: spec
domain: ADVS
keys: [SUBJID]

input:
  VITALS:
    path: input/vitals.csv
    fixed_width:
      - {name: SUBJID, columns: 1-4}
      - {name: HEIGHT, columns: 5-7}
      - {name: WEIGHT, columns: 8-14}
      - {name: SITE, columns: 16-21}
      - {name: VISITDT, columns: 22-31}
    types: {HEIGHT: int, WEIGHT: float, VISITDT: date}

output:
  path: advs.csv
  columns: [SUBJID, HEIGHT, WEIGHT, SITE, VISITDT]

columns:
  - {name: SUBJID, type: str, derivation: VITALS.SUBJID}
  - {name: HEIGHT, type: int, derivation: VITALS.HEIGHT}
  - {name: WEIGHT, type: float, derivation: VITALS.WEIGHT}
  - {name: SITE, type: str, derivation: VITALS.SITE}
  - {name: VISITDT, type: date, derivation: VITALS.VISITDT}
