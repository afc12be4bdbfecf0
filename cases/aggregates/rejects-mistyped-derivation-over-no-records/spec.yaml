yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]
base: DM

input:
  DM: input/dm.csv
  AE: {path: input/ae.csv, key: [USUBJID], types: {AESTDY: int}}

output:
  path: adsl.csv
  columns: [USUBJID, FIRSTAEDT]

columns:
  - {name: USUBJID, type: str, derivation: DM.USUBJID}

  - name: FIRSTAEDT
    type: date
    derivation:
      aggregate:
        expr: MIN(ONSET)
        derivations:
          ONSET: {type: date, derivation: {impute: {type: date, source: AE.AESTDY}}}
