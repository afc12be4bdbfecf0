yamaa: "1.0"
type: spec
domain: ADQS
keys: [USUBJID]
base: DM

input:
  DM: input/dm.csv
  QS01: {path: input/q01.csv, key: [USUBJID]}
  QS02: {path: input/q02.csv, key: [USUBJID]}
  QS03: {path: input/q03.csv, key: [USUBJID]}
  QS04: {path: input/q04.csv, key: [USUBJID]}
  QS05: {path: input/q05.csv, key: [USUBJID]}
  QS06: {path: input/q06.csv, key: [USUBJID]}
  QS07: {path: input/q07.csv, key: [USUBJID]}
  QS08: {path: input/q08.csv, key: [USUBJID]}
  QS09: {path: input/q09.csv, key: [USUBJID]}
  QS10: {path: input/q10.csv, key: [USUBJID]}
  QS11: {path: input/q11.csv, key: [USUBJID]}
  QS12: {path: input/q12.csv, key: [USUBJID]}
  QS13: {path: input/q13.csv, key: [USUBJID]}
  QS14: {path: input/q14.csv, key: [USUBJID]}
  QS15: {path: input/q15.csv, key: [USUBJID]}

output:
  path: adqs.csv
  columns:
    [USUBJID, Q01, Q02, Q03, Q04, Q05, Q06, Q07, Q08, Q09, Q10, Q11, Q12, Q13, Q14, Q15]

columns:
  - {name: USUBJID, type: str, derivation: DM.USUBJID}
  - {name: Q01, type: int, derivation: QS01.SCORE}
  - {name: Q02, type: int, derivation: QS02.SCORE}
  - {name: Q03, type: int, derivation: QS03.SCORE}
  - {name: Q04, type: int, derivation: QS04.SCORE}
  - {name: Q05, type: int, derivation: QS05.SCORE}
  - {name: Q06, type: int, derivation: QS06.SCORE}
  - {name: Q07, type: int, derivation: QS07.SCORE}
  - {name: Q08, type: int, derivation: QS08.SCORE}
  - {name: Q09, type: int, derivation: QS09.SCORE}
  - {name: Q10, type: int, derivation: QS10.SCORE}
  - {name: Q11, type: int, derivation: QS11.SCORE}
  - {name: Q12, type: int, derivation: QS12.SCORE}
  - {name: Q13, type: int, derivation: QS13.SCORE}
  - {name: Q14, type: int, derivation: QS14.SCORE}
  - {name: Q15, type: int, derivation: QS15.SCORE}
