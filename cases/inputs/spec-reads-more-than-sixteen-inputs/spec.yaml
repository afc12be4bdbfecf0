yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]
base: DM

input:
  DM: input/dm.csv
  Q1: {path: input/qs.csv, key: [USUBJID]}
  Q2: {path: input/qs.csv, key: [USUBJID]}
  Q3: {path: input/qs.csv, key: [USUBJID]}
  Q4: {path: input/qs.csv, key: [USUBJID]}
  Q5: {path: input/qs.csv, key: [USUBJID]}
  Q6: {path: input/qs.csv, key: [USUBJID]}
  Q7: {path: input/qs.csv, key: [USUBJID]}
  Q8: {path: input/qs.csv, key: [USUBJID]}
  Q9: {path: input/qs.csv, key: [USUBJID]}
  Q10: {path: input/qs.csv, key: [USUBJID]}
  Q11: {path: input/qs.csv, key: [USUBJID]}
  Q12: {path: input/qs.csv, key: [USUBJID]}
  Q13: {path: input/qs.csv, key: [USUBJID]}
  Q14: {path: input/qs.csv, key: [USUBJID]}
  Q15: {path: input/qs.csv, key: [USUBJID]}
  Q16: {path: input/qs.csv, key: [USUBJID]}
  Q17: {path: input/qs.csv, key: [USUBJID]}

output:
  path: adsl.csv
  columns: [USUBJID, S1, S2, S3, S4, S5, S6, S7, S8, S9, S10, S11, S12, S13, S14, S15, S16, S17]

columns:
  - {name: USUBJID, type: str, derivation: DM.USUBJID}
  - {name: S1, type: int, derivation: Q1.SCORE}
  - {name: S2, type: int, derivation: Q2.SCORE}
  - {name: S3, type: int, derivation: Q3.SCORE}
  - {name: S4, type: int, derivation: Q4.SCORE}
  - {name: S5, type: int, derivation: Q5.SCORE}
  - {name: S6, type: int, derivation: Q6.SCORE}
  - {name: S7, type: int, derivation: Q7.SCORE}
  - {name: S8, type: int, derivation: Q8.SCORE}
  - {name: S9, type: int, derivation: Q9.SCORE}
  - {name: S10, type: int, derivation: Q10.SCORE}
  - {name: S11, type: int, derivation: Q11.SCORE}
  - {name: S12, type: int, derivation: Q12.SCORE}
  - {name: S13, type: int, derivation: Q13.SCORE}
  - {name: S14, type: int, derivation: Q14.SCORE}
  - {name: S15, type: int, derivation: Q15.SCORE}
  - {name: S16, type: int, derivation: Q16.SCORE}
  - {name: S17, type: int, derivation: Q17.SCORE}
