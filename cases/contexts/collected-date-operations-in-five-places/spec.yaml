yamaa: "1.0"
type: spec
domain: ADCM
keys: [PLACE, CMSEQ]

input:
  CM: {path: input/cm.csv, types: {CMSEQ: int, TRTSDT: date}}
  SEQS: {path: input/seqs.csv, types: {CMSEQ: int}}

output:
  path: adcm.csv
  columns: [PLACE, CMSEQ, PARTS, ISO, ASTDT, ASTDTF, FINEST, AENDT]

intermediates:
  - id: DERIVED
    dataset: CM
    derivations:
      PARTS: {dtc: {year: CMYR, month: CMMO, invalid: BAD}}
      ISO: {date_text: {source: CMDAT, forms: [ddmonyyyy, monyyyy], invalid: BAD}}
      ASTDT:
        impute:
          type: date
          source: CMSTDTC
          month: 1
          day: first
          not_before: TRTSDT
          fallback: TRTSDT
          invalid: null
      ASTDTF: {imputation_flag: {source: ASTDT, part: date}}
      FINEST: {precision: {type: date, source: CMSTDTC, invalid: BAD}}
      AENDT: {to_date: {source: CMENDTC}}
  - id: PAIRED
    dataset: SEQS
    inner_join: CM
    key: [CMSEQ]
    derivations:
      CMSEQ: SEQS.CMSEQ
      PARTS: {dtc: {year: CM.CMYR, month: CM.CMMO, invalid: BAD}}
      ISO: {date_text: {source: CM.CMDAT, forms: [ddmonyyyy, monyyyy], invalid: BAD}}
      ASTDT:
        impute:
          type: date
          source: CM.CMSTDTC
          month: 1
          day: first
          not_before: CM.TRTSDT
          fallback: CM.TRTSDT
          invalid: null
      ASTDTF: {imputation_flag: {source: ASTDT, part: date}}
      FINEST: {precision: {type: date, source: CM.CMSTDTC, invalid: BAD}}
      AENDT: {to_date: {source: CM.CMENDTC}}

columns:
  - {name: PLACE, type: str}
  - {name: CMSEQ, type: int}
  - {name: PARTS, type: str}
  - {name: ISO, type: str}
  - {name: ASTDT, type: date}
  - {name: ASTDTF, type: str}
  - {name: FINEST, type: str}
  - {name: AENDT, type: date}

rows:
  - id: template
    dataset: CM
    derivations:
      PLACE: "'template'"
      CMSEQ: CM.CMSEQ
      PARTS: {dtc: {year: CM.CMYR, month: CM.CMMO, invalid: BAD}}
      ISO: {date_text: {source: CM.CMDAT, forms: [ddmonyyyy, monyyyy], invalid: BAD}}
      ASTDT:
        impute:
          type: date
          source: CM.CMSTDTC
          month: 1
          day: first
          not_before: CM.TRTSDT
          fallback: CM.TRTSDT
          invalid: null
      ASTDTF: {imputation_flag: {source: ASTDT, part: date}}
      FINEST: {precision: {type: date, source: CM.CMSTDTC, invalid: BAD}}
      AENDT: {to_date: {source: CM.CMENDTC}}
  - id: group
    dataset: CM
    group_by: [CM.CMSEQ, CM.CMSTDTC, CM.CMENDTC, CM.CMDAT, CM.CMYR, CM.CMMO, CM.TRTSDT]
    derivations:
      PLACE: "'group'"
      CMSEQ: CM.CMSEQ
      PARTS: {dtc: {year: CM.CMYR, month: CM.CMMO, invalid: BAD}}
      ISO: {date_text: {source: CM.CMDAT, forms: [ddmonyyyy, monyyyy], invalid: BAD}}
      ASTDT:
        impute:
          type: date
          source: CM.CMSTDTC
          month: 1
          day: first
          not_before: CM.TRTSDT
          fallback: CM.TRTSDT
          invalid: null
      ASTDTF: {imputation_flag: {source: ASTDT, part: date}}
      FINEST: {precision: {type: date, source: CM.CMSTDTC, invalid: BAD}}
      AENDT: {to_date: {source: CM.CMENDTC}}
  - id: branch
    dataset: CM
    derivations:
      PLACE: "'branch'"
      CMSEQ: CM.CMSEQ
      PARTS: {case: [{when: CMSEQ > 0, then: {dtc: {year: CM.CMYR, month: CM.CMMO, invalid: BAD}}}]}
      ISO:
        case:
          - when: CMSEQ > 0
            then: {date_text: {source: CM.CMDAT, forms: [ddmonyyyy, monyyyy], invalid: BAD}}
      ASTDT:
        case:
          - when: CMSEQ > 0
            then:
              impute:
                type: date
                source: CM.CMSTDTC
                month: 1
                day: first
                not_before: CM.TRTSDT
                fallback: CM.TRTSDT
                invalid: null
      ASTDTF: {case: [{when: CMSEQ > 0, then: {imputation_flag: {source: ASTDT, part: date}}}]}
      FINEST:
        case: [{when: CMSEQ > 0, then: {precision: {type: date, source: CM.CMSTDTC, invalid: BAD}}}]
      AENDT: {case: [{when: CMSEQ > 0, then: {to_date: {source: CM.CMENDTC}}}]}
  - id: intermediate
    dataset: DERIVED
    derivations:
      PLACE: "'intermediate'"
      CMSEQ: DERIVED.CMSEQ
      PARTS: DERIVED.PARTS
      ISO: DERIVED.ISO
      ASTDT: DERIVED.ASTDT
      ASTDTF: DERIVED.ASTDTF
      FINEST: DERIVED.FINEST
      AENDT: DERIVED.AENDT
  - id: pair
    dataset: PAIRED
    derivations:
      PLACE: "'pair'"
      CMSEQ: PAIRED.CMSEQ
      PARTS: PAIRED.PARTS
      ISO: PAIRED.ISO
      ASTDT: PAIRED.ASTDT
      ASTDTF: PAIRED.ASTDTF
      FINEST: PAIRED.FINEST
      AENDT: PAIRED.AENDT
