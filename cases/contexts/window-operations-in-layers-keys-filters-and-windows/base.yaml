yamaa: "1.0"
type: spec
domain: ADVS
keys: [VSSEQ]

input:
  VS: {path: input/vs.csv, types: {VSSEQ: int, ADT: date, AVAL: float, TRTSDT: date}}

columns:
  - {name: VSSEQ, type: int, derivation: VS.VSSEQ}
  - {name: USUBJID, type: str, derivation: VS.USUBJID}
  - {name: ADT, type: date, derivation: VS.ADT}
  - {name: AVAL, type: float, derivation: VS.AVAL}
  - {name: TRTSDT, type: date, derivation: VS.TRTSDT}
  - name: ASEQ
    type: int
    derivation: {row_number: {window: {group_by: [USUBJID], order_by: [ADT]}}}
  - name: HEAVIEST
    type: int
    derivation:
      rank:
        method: competition
        window: {group_by: [USUBJID], order_by: [{variable: AVAL, direction: desc}]}
  - name: PREVIOUS
    type: float
    derivation:
      row_value: {source: AVAL, offset: 1, window: {group_by: [USUBJID], order_by: [ADT]}}
  - name: CARRIED
    type: float
    derivation: {locf: {source: AVAL, window: {group_by: [USUBJID], order_by: [ADT]}}}
  - name: ABLFL
    type: str
    derivation:
      baseline_flag: {source: AVAL, date: ADT, reference: TRTSDT, window: {group_by: [USUBJID]}}
