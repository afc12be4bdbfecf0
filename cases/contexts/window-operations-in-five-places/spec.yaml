yamaa: "1.0"
type: spec
domain: ADVS
keys: [PLACE, VSSEQ]

input:
  VS: {path: input/vs.csv, types: {VSSEQ: int, ADT: date, AVAL: float, TRTSDT: date}}
  SEQS: {path: input/seqs.csv, types: {VSSEQ: int}}

output:
  path: advs.csv
  columns: [PLACE, VSSEQ, ASEQ, HEAVIEST, PREVIOUS, CARRIED, ABLFL]

intermediates:
  - id: DERIVED
    dataset: VS
    derivations:
      ASEQ: {row_number: {window: {group_by: [USUBJID], order_by: [ADT]}}}
      HEAVIEST:
        rank:
          method: dense
          window: {group_by: [USUBJID], order_by: [{variable: AVAL, direction: desc}]}
      PREVIOUS:
        row_value: {source: AVAL, offset: -1, window: {group_by: [USUBJID], order_by: [ADT]}}
      CARRIED: {locf: {source: AVAL, window: {group_by: [USUBJID], order_by: [ADT]}}}
      ABLFL:
        baseline_flag: {source: AVAL, date: ADT, reference: TRTSDT, window: {group_by: [USUBJID]}}
  - id: PAIRED
    dataset: SEQS
    inner_join: VS
    key: [VSSEQ]
    derivations:
      VSSEQ: SEQS.VSSEQ
      ASEQ: {row_number: {window: {group_by: [VS.USUBJID], order_by: [VS.ADT]}}}
      HEAVIEST:
        rank:
          method: dense
          window: {group_by: [VS.USUBJID], order_by: [{variable: VS.AVAL, direction: desc}]}
      PREVIOUS:
        row_value:
          source: VS.AVAL
          offset: -1
          window: {group_by: [VS.USUBJID], order_by: [VS.ADT]}
      CARRIED: {locf: {source: VS.AVAL, window: {group_by: [VS.USUBJID], order_by: [VS.ADT]}}}
      ABLFL:
        baseline_flag:
          source: VS.AVAL
          date: VS.ADT
          reference: VS.TRTSDT
          window: {group_by: [VS.USUBJID]}

columns:
  - {name: PLACE, type: str}
  - {name: VSSEQ, type: int}
  - {name: ASEQ, type: int}
  - {name: HEAVIEST, type: int}
  - {name: PREVIOUS, type: float}
  - {name: CARRIED, type: float}
  - {name: ABLFL, type: str}

rows:
  - id: template
    dataset: VS
    derivations:
      PLACE: "'template'"
      VSSEQ: VS.VSSEQ
      ASEQ: {row_number: {window: {group_by: [VS.USUBJID], order_by: [VS.ADT]}}}
      HEAVIEST:
        rank:
          method: dense
          window: {group_by: [VS.USUBJID], order_by: [{variable: VS.AVAL, direction: desc}]}
      PREVIOUS:
        row_value:
          source: VS.AVAL
          offset: -1
          window: {group_by: [VS.USUBJID], order_by: [VS.ADT]}
      CARRIED: {locf: {source: VS.AVAL, window: {group_by: [VS.USUBJID], order_by: [VS.ADT]}}}
      ABLFL:
        baseline_flag:
          source: VS.AVAL
          date: VS.ADT
          reference: VS.TRTSDT
          window: {group_by: [VS.USUBJID]}
  - id: group
    dataset: VS
    group_by: [VS.VSSEQ, VS.USUBJID, VS.ADT, VS.AVAL, VS.TRTSDT]
    derivations:
      PLACE: "'group'"
      VSSEQ: VS.VSSEQ
      ASEQ: {row_number: {window: {group_by: [VS.USUBJID], order_by: [VS.ADT]}}}
      HEAVIEST:
        rank:
          method: dense
          window: {group_by: [VS.USUBJID], order_by: [{variable: VS.AVAL, direction: desc}]}
      PREVIOUS:
        row_value:
          source: VS.AVAL
          offset: -1
          window: {group_by: [VS.USUBJID], order_by: [VS.ADT]}
      CARRIED: {locf: {source: VS.AVAL, window: {group_by: [VS.USUBJID], order_by: [VS.ADT]}}}
      ABLFL:
        baseline_flag:
          source: VS.AVAL
          date: VS.ADT
          reference: VS.TRTSDT
          window: {group_by: [VS.USUBJID]}
  - id: branch
    dataset: VS
    derivations:
      PLACE: "'branch'"
      VSSEQ: VS.VSSEQ
      ASEQ:
        case:
          - when: VSSEQ > 0
            then: {row_number: {window: {group_by: [VS.USUBJID], order_by: [VS.ADT]}}}
      HEAVIEST:
        case:
          - when: VSSEQ > 0
            then:
              rank:
                method: dense
                window: {group_by: [VS.USUBJID], order_by: [{variable: VS.AVAL, direction: desc}]}
      PREVIOUS:
        case:
          - when: VSSEQ > 0
            then:
              row_value:
                source: VS.AVAL
                offset: -1
                window: {group_by: [VS.USUBJID], order_by: [VS.ADT]}
      CARRIED:
        case:
          - when: VSSEQ > 0
            then: {locf: {source: VS.AVAL, window: {group_by: [VS.USUBJID], order_by: [VS.ADT]}}}
      ABLFL:
        case:
          - when: VSSEQ > 0
            then:
              baseline_flag:
                source: VS.AVAL
                date: VS.ADT
                reference: VS.TRTSDT
                window: {group_by: [VS.USUBJID]}
  - id: intermediate
    dataset: DERIVED
    derivations:
      PLACE: "'intermediate'"
      VSSEQ: DERIVED.VSSEQ
      ASEQ: DERIVED.ASEQ
      HEAVIEST: DERIVED.HEAVIEST
      PREVIOUS: DERIVED.PREVIOUS
      CARRIED: DERIVED.CARRIED
      ABLFL: DERIVED.ABLFL
  - id: pair
    dataset: PAIRED
    derivations:
      PLACE: "'pair'"
      VSSEQ: PAIRED.VSSEQ
      ASEQ: PAIRED.ASEQ
      HEAVIEST: PAIRED.HEAVIEST
      PREVIOUS: PAIRED.PREVIOUS
      CARRIED: PAIRED.CARRIED
      ABLFL: PAIRED.ABLFL
