yamaa: "1.0"
type: spec
domain: ADAE
keys: [PLACE, AESEQ]

input:
  AE: {path: input/ae.csv, types: {AESEQ: int, DOSE: float}}
  SEQS: {path: input/seqs.csv, types: {AESEQ: int}}

output:
  path: adae.csv
  columns: [PLACE, AESEQ, PADDED, PIECE, LENGTH, GRADE, JOINED, LABEL, UPPER, DOSEC]

intermediates:
  - id: DERIVED
    dataset: AE
    derivations:
      PADDED: {str_pad: {source: DOSE, width: 5}}
      PIECE: {str_substr: {source: AETERM, start: 6, length: 2, missing: NONE}}
      LENGTH: {str_length: {source: AETERM, missing: -1}}
      GRADE:
        str_extract: {source: AETERM, pattern: "G([0-9])", group: 1, missing: NONE, no_match: OTHER}
      JOINED: {str_replace: {source: AETERM, pattern: " ", replacement: _, missing: NONE}}
      LABEL: {str_template: {template: "AE {AETERM}", missing: NONE}}
      UPPER: {str_case: {source: AETERM, to: upper}}
      DOSEC: {str_decimal: {source: DOSE, decimals: 2, width: 6, missing: "."}}
  - id: PAIRED
    dataset: SEQS
    inner_join: AE
    key: [AESEQ]
    derivations:
      AESEQ: SEQS.AESEQ
      PADDED: {str_pad: {source: AE.DOSE, width: 5}}
      PIECE: {str_substr: {source: AE.AETERM, start: 6, length: 2, missing: NONE}}
      LENGTH: {str_length: {source: AE.AETERM, missing: -1}}
      GRADE:
        str_extract:
          source: AE.AETERM
          pattern: "G([0-9])"
          group: 1
          missing: NONE
          no_match: OTHER
      JOINED: {str_replace: {source: AE.AETERM, pattern: " ", replacement: _, missing: NONE}}
      LABEL: {str_template: {template: "AE {AE.AETERM}", missing: NONE}}
      UPPER: {str_case: {source: AE.AETERM, to: upper}}
      DOSEC: {str_decimal: {source: AE.DOSE, decimals: 2, width: 6, missing: "."}}

columns:
  - {name: PLACE, type: str}
  - {name: AESEQ, type: int}
  - {name: PADDED, type: str}
  - {name: PIECE, type: str}
  - {name: LENGTH, type: int}
  - {name: GRADE, type: str}
  - {name: JOINED, type: str}
  - {name: LABEL, type: str}
  - {name: UPPER, type: str}
  - {name: DOSEC, type: str}

rows:
  - id: template
    dataset: AE
    derivations:
      PLACE: "'template'"
      AESEQ: AE.AESEQ
      PADDED: {str_pad: {source: AE.DOSE, width: 5}}
      PIECE: {str_substr: {source: AE.AETERM, start: 6, length: 2, missing: NONE}}
      LENGTH: {str_length: {source: AE.AETERM, missing: -1}}
      GRADE:
        str_extract:
          source: AE.AETERM
          pattern: "G([0-9])"
          group: 1
          missing: NONE
          no_match: OTHER
      JOINED: {str_replace: {source: AE.AETERM, pattern: " ", replacement: _, missing: NONE}}
      LABEL: {str_template: {template: "AE {AE.AETERM}", missing: NONE}}
      UPPER: {str_case: {source: AE.AETERM, to: upper}}
      DOSEC: {str_decimal: {source: AE.DOSE, decimals: 2, width: 6, missing: "."}}
  - id: group
    dataset: AE
    group_by: [AE.AESEQ, AE.AETERM, AE.DOSE]
    derivations:
      PLACE: "'group'"
      AESEQ: AE.AESEQ
      PADDED: {str_pad: {source: AE.DOSE, width: 5}}
      PIECE: {str_substr: {source: AE.AETERM, start: 6, length: 2, missing: NONE}}
      LENGTH: {str_length: {source: AE.AETERM, missing: -1}}
      GRADE:
        str_extract:
          source: AE.AETERM
          pattern: "G([0-9])"
          group: 1
          missing: NONE
          no_match: OTHER
      JOINED: {str_replace: {source: AE.AETERM, pattern: " ", replacement: _, missing: NONE}}
      LABEL: {str_template: {template: "AE {AE.AETERM}", missing: NONE}}
      UPPER: {str_case: {source: AE.AETERM, to: upper}}
      DOSEC: {str_decimal: {source: AE.DOSE, decimals: 2, width: 6, missing: "."}}
  - id: branch
    dataset: AE
    derivations:
      PLACE: "'branch'"
      AESEQ: AE.AESEQ
      PADDED: {case: [{when: AESEQ > 0, then: {str_pad: {source: AE.DOSE, width: 5}}}]}
      PIECE:
        case:
          - when: AESEQ > 0
            then: {str_substr: {source: AE.AETERM, start: 6, length: 2, missing: NONE}}
      LENGTH: {case: [{when: AESEQ > 0, then: {str_length: {source: AE.AETERM, missing: -1}}}]}
      GRADE:
        case:
          - when: AESEQ > 0
            then:
              str_extract:
                source: AE.AETERM
                pattern: "G([0-9])"
                group: 1
                missing: NONE
                no_match: OTHER
      JOINED:
        case:
          - when: AESEQ > 0
            then: {str_replace: {source: AE.AETERM, pattern: " ", replacement: _, missing: NONE}}
      LABEL:
        case: [{when: AESEQ > 0, then: {str_template: {template: "AE {AE.AETERM}", missing: NONE}}}]
      UPPER: {case: [{when: AESEQ > 0, then: {str_case: {source: AE.AETERM, to: upper}}}]}
      DOSEC:
        case:
          - when: AESEQ > 0
            then: {str_decimal: {source: AE.DOSE, decimals: 2, width: 6, missing: "."}}
  - id: intermediate
    dataset: DERIVED
    derivations:
      PLACE: "'intermediate'"
      AESEQ: DERIVED.AESEQ
      PADDED: DERIVED.PADDED
      PIECE: DERIVED.PIECE
      LENGTH: DERIVED.LENGTH
      GRADE: DERIVED.GRADE
      JOINED: DERIVED.JOINED
      LABEL: DERIVED.LABEL
      UPPER: DERIVED.UPPER
      DOSEC: DERIVED.DOSEC
  - id: pair
    dataset: PAIRED
    derivations:
      PLACE: "'pair'"
      AESEQ: PAIRED.AESEQ
      PADDED: PAIRED.PADDED
      PIECE: PAIRED.PIECE
      LENGTH: PAIRED.LENGTH
      GRADE: PAIRED.GRADE
      JOINED: PAIRED.JOINED
      LABEL: PAIRED.LABEL
      UPPER: PAIRED.UPPER
      DOSEC: PAIRED.DOSEC
