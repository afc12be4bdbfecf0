yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]
base: DM

input:
  DM: input/dm.csv
  AE: {path: input/ae.csv, key: [USUBJID]}

output:
  path: adsl.csv
  report: report.csv
  columns: [USUBJID, MEANSEV]

columns:
  - {name: USUBJID, type: str, derivation: DM.USUBJID}
  - name: MEANSEV
    type: int
    derivation:
      aggregate:
        expr: MEAN(SEVN)
        derivations:
          SEVN:
            type: int
            derivation:
              mapping: {source: AE.AESEV, dict: {MILD: 1, MODERATE: 2, SEVERE: 3}, missing: 0}
