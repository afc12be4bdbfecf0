yamaa: "1.0"
type: spec
domain: ADQS
keys:
  [K1, K2, K3, K4, K5, K6, K7, K8, K9, K10, K11, K12, K13, K14, K15, K16, K17, K18, K19, K20,
   K21, K22, K23, K24, K25, K26, K27, K28, K29, K30, K31, K32, K33, K34, K35, K36, K37, K38,
   K39, K40, K41, K42, K43, K44, K45, K46, K47, K48, K49, K50, K51, K52, K53, K54, K55, K56,
   K57, K58, K59, K60, K61, K62, K63, K64]
base: PLAN

input:
  PLAN: input/plan.csv
  REF:
    path: input/ref.csv
    key:
      [K1, K2, K3, K4, K5, K6, K7, K8, K9, K10, K11, K12, K13, K14, K15, K16, K17, K18, K19,
       K20, K21, K22, K23, K24, K25, K26, K27, K28, K29, K30, K31, K32, K33, K34, K35, K36, K37,
       K38, K39, K40, K41, K42, K43, K44, K45, K46, K47, K48, K49, K50, K51, K52, K53, K54, K55,
       K56, K57, K58, K59, K60, K61, K62, K63, K64]

output:
  path: adqs.csv
  columns:
    [K1, K2, K3, K4, K5, K6, K7, K8, K9, K10, K11, K12, K13, K14, K15, K16, K17, K18, K19, K20,
     K21, K22, K23, K24, K25, K26, K27, K28, K29, K30, K31, K32, K33, K34, K35, K36, K37, K38,
     K39, K40, K41, K42, K43, K44, K45, K46, K47, K48, K49, K50, K51, K52, K53, K54, K55, K56,
     K57, K58, K59, K60, K61, K62, K63, K64, AVAL]

columns:
  - {name: K1, type: str, derivation: PLAN.K1}
  - {name: K2, type: str, derivation: PLAN.K2}
  - {name: K3, type: str, derivation: PLAN.K3}
  - {name: K4, type: str, derivation: PLAN.K4}
  - {name: K5, type: str, derivation: PLAN.K5}
  - {name: K6, type: str, derivation: PLAN.K6}
  - {name: K7, type: str, derivation: PLAN.K7}
  - {name: K8, type: str, derivation: PLAN.K8}
  - {name: K9, type: str, derivation: PLAN.K9}
  - {name: K10, type: str, derivation: PLAN.K10}
  - {name: K11, type: str, derivation: PLAN.K11}
  - {name: K12, type: str, derivation: PLAN.K12}
  - {name: K13, type: str, derivation: PLAN.K13}
  - {name: K14, type: str, derivation: PLAN.K14}
  - {name: K15, type: str, derivation: PLAN.K15}
  - {name: K16, type: str, derivation: PLAN.K16}
  - {name: K17, type: str, derivation: PLAN.K17}
  - {name: K18, type: str, derivation: PLAN.K18}
  - {name: K19, type: str, derivation: PLAN.K19}
  - {name: K20, type: str, derivation: PLAN.K20}
  - {name: K21, type: str, derivation: PLAN.K21}
  - {name: K22, type: str, derivation: PLAN.K22}
  - {name: K23, type: str, derivation: PLAN.K23}
  - {name: K24, type: str, derivation: PLAN.K24}
  - {name: K25, type: str, derivation: PLAN.K25}
  - {name: K26, type: str, derivation: PLAN.K26}
  - {name: K27, type: str, derivation: PLAN.K27}
  - {name: K28, type: str, derivation: PLAN.K28}
  - {name: K29, type: str, derivation: PLAN.K29}
  - {name: K30, type: str, derivation: PLAN.K30}
  - {name: K31, type: str, derivation: PLAN.K31}
  - {name: K32, type: str, derivation: PLAN.K32}
  - {name: K33, type: str, derivation: PLAN.K33}
  - {name: K34, type: str, derivation: PLAN.K34}
  - {name: K35, type: str, derivation: PLAN.K35}
  - {name: K36, type: str, derivation: PLAN.K36}
  - {name: K37, type: str, derivation: PLAN.K37}
  - {name: K38, type: str, derivation: PLAN.K38}
  - {name: K39, type: str, derivation: PLAN.K39}
  - {name: K40, type: str, derivation: PLAN.K40}
  - {name: K41, type: str, derivation: PLAN.K41}
  - {name: K42, type: str, derivation: PLAN.K42}
  - {name: K43, type: str, derivation: PLAN.K43}
  - {name: K44, type: str, derivation: PLAN.K44}
  - {name: K45, type: str, derivation: PLAN.K45}
  - {name: K46, type: str, derivation: PLAN.K46}
  - {name: K47, type: str, derivation: PLAN.K47}
  - {name: K48, type: str, derivation: PLAN.K48}
  - {name: K49, type: str, derivation: PLAN.K49}
  - {name: K50, type: str, derivation: PLAN.K50}
  - {name: K51, type: str, derivation: PLAN.K51}
  - {name: K52, type: str, derivation: PLAN.K52}
  - {name: K53, type: str, derivation: PLAN.K53}
  - {name: K54, type: str, derivation: PLAN.K54}
  - {name: K55, type: str, derivation: PLAN.K55}
  - {name: K56, type: str, derivation: PLAN.K56}
  - {name: K57, type: str, derivation: PLAN.K57}
  - {name: K58, type: str, derivation: PLAN.K58}
  - {name: K59, type: str, derivation: PLAN.K59}
  - {name: K60, type: str, derivation: PLAN.K60}
  - {name: K61, type: str, derivation: PLAN.K61}
  - {name: K62, type: str, derivation: PLAN.K62}
  - {name: K63, type: str, derivation: PLAN.K63}
  - {name: K64, type: str, derivation: PLAN.K64}
  - {name: AVAL, type: int, derivation: REF.AVAL}
