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
  QS16: {path: input/q16.csv, key: [USUBJID]}
  QS17: {path: input/q17.csv, key: [USUBJID]}
  QS18: {path: input/q18.csv, key: [USUBJID]}
  QS19: {path: input/q19.csv, key: [USUBJID]}
  QS20: {path: input/q20.csv, key: [USUBJID]}
  QS21: {path: input/q21.csv, key: [USUBJID]}
  QS22: {path: input/q22.csv, key: [USUBJID]}
  QS23: {path: input/q23.csv, key: [USUBJID]}
  QS24: {path: input/q24.csv, key: [USUBJID]}
  QS25: {path: input/q25.csv, key: [USUBJID]}
  QS26: {path: input/q26.csv, key: [USUBJID]}
  QS27: {path: input/q27.csv, key: [USUBJID]}
  QS28: {path: input/q28.csv, key: [USUBJID]}
  QS29: {path: input/q29.csv, key: [USUBJID]}
  QS30: {path: input/q30.csv, key: [USUBJID]}
  QS31: {path: input/q31.csv, key: [USUBJID]}
  QS32: {path: input/q32.csv, key: [USUBJID]}
  QS33: {path: input/q33.csv, key: [USUBJID]}
  QS34: {path: input/q34.csv, key: [USUBJID]}
  QS35: {path: input/q35.csv, key: [USUBJID]}
  QS36: {path: input/q36.csv, key: [USUBJID]}
  QS37: {path: input/q37.csv, key: [USUBJID]}
  QS38: {path: input/q38.csv, key: [USUBJID]}
  QS39: {path: input/q39.csv, key: [USUBJID]}

output:
  path: adqs.csv
  columns:
    [USUBJID, Q01, Q02, Q03, Q04, Q05, Q06, Q07, Q08, Q09, Q10, Q11, Q12, Q13, Q14, Q15, Q16,
     Q17, Q18, Q19, Q20, Q21, Q22, Q23, Q24, Q25, Q26, Q27, Q28, Q29, Q30, Q31, Q32, Q33, Q34,
     Q35, Q36, Q37, Q38, Q39]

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
  - {name: Q16, type: int, derivation: QS16.SCORE}
  - {name: Q17, type: int, derivation: QS17.SCORE}
  - {name: Q18, type: int, derivation: QS18.SCORE}
  - {name: Q19, type: int, derivation: QS19.SCORE}
  - {name: Q20, type: int, derivation: QS20.SCORE}
  - {name: Q21, type: int, derivation: QS21.SCORE}
  - {name: Q22, type: int, derivation: QS22.SCORE}
  - {name: Q23, type: int, derivation: QS23.SCORE}
  - {name: Q24, type: int, derivation: QS24.SCORE}
  - {name: Q25, type: int, derivation: QS25.SCORE}
  - {name: Q26, type: int, derivation: QS26.SCORE}
  - {name: Q27, type: int, derivation: QS27.SCORE}
  - {name: Q28, type: int, derivation: QS28.SCORE}
  - {name: Q29, type: int, derivation: QS29.SCORE}
  - {name: Q30, type: int, derivation: QS30.SCORE}
  - {name: Q31, type: int, derivation: QS31.SCORE}
  - {name: Q32, type: int, derivation: QS32.SCORE}
  - {name: Q33, type: int, derivation: QS33.SCORE}
  - {name: Q34, type: int, derivation: QS34.SCORE}
  - {name: Q35, type: int, derivation: QS35.SCORE}
  - {name: Q36, type: int, derivation: QS36.SCORE}
  - {name: Q37, type: int, derivation: QS37.SCORE}
  - {name: Q38, type: int, derivation: QS38.SCORE}
  - {name: Q39, type: int, derivation: QS39.SCORE}
