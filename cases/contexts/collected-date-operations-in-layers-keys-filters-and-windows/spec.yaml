yamaa: "1.0"
type: spec
parent: base.yaml

output:
  path: adcm.csv
  columns:
    [CMSEQ, PARTS, PARTS_AT, ISO, ISO_AT, ASTDT, ASTDT_AT, ASTDTF, ASTDTF_AT, FINEST, FINEST_AT,
     AENDT, AENDT_AT]

intermediates:
  - id: BY_PARTS
    dataset: CM
    derivations:
      RESULT: {dtc: {year: CMYR, month: CMMO, invalid: BAD}}
      POSITION: {row_number: {window: {order_by: [RESULT]}}}
    key: {RESULT: {dtc: {year: CMYR, month: CMMO, invalid: BAD}}}
    filter: CM.RESULT <> '2025'
    order_by: [CM.CMSEQ]
    keep: last
  - id: BY_ISO
    dataset: CM
    derivations:
      RESULT: {date_text: {source: CMDAT, forms: [ddmonyyyy, monyyyy], invalid: BAD}}
      POSITION: {row_number: {window: {order_by: [RESULT]}}}
    key: {RESULT: {date_text: {source: CMDAT, forms: [ddmonyyyy, monyyyy], invalid: BAD}}}
    filter: CM.RESULT <> '2025-03'
    order_by: [CM.CMSEQ]
    keep: last
  - id: BY_ASTDT
    dataset: CM
    derivations:
      RESULT:
        impute:
          type: date
          source: CMSTDTC
          month: 1
          day: first
          not_before: TRTSDT
          fallback: TRTSDT
          invalid: null
      POSITION: {row_number: {window: {order_by: [RESULT]}}}
    key: {RESULT: ASTDT}
    filter: CM.RESULT <> DATE '2024-02-01'
    order_by: [CM.CMSEQ]
    keep: last
  - id: BY_ASTDTF
    dataset: CM
    derivations:
      ASTDT:
        impute:
          type: date
          source: CMSTDTC
          month: 1
          day: first
          not_before: TRTSDT
          fallback: TRTSDT
          invalid: null
      RESULT: {imputation_flag: {source: ASTDT, part: date}}
      POSITION: {row_number: {window: {order_by: [RESULT]}}}
    key: {RESULT: {imputation_flag: {source: ASTDT, part: date}}}
    filter: CM.RESULT <> 'M'
    order_by: [CM.CMSEQ]
    keep: last
  - id: BY_FINEST
    dataset: CM
    derivations:
      RESULT: {precision: {type: date, source: CMSTDTC, invalid: BAD}}
      POSITION: {row_number: {window: {order_by: [RESULT]}}}
    key: {RESULT: {precision: {type: date, source: CMSTDTC, invalid: BAD}}}
    filter: CM.RESULT <> 'year'
    order_by: [CM.CMSEQ]
    keep: last
  - id: BY_AENDT
    dataset: CM
    derivations:
      RESULT: {to_date: {source: CMENDTC}}
      POSITION: {row_number: {window: {order_by: [RESULT]}}}
    key: {RESULT: {to_date: {source: CMENDTC}}}
    filter: CM.RESULT <> DATE '2024-12-31'
    order_by: [CM.CMSEQ]
    keep: last

columns:
  - {name: PARTS, derivation: {dtc: {invalid: BAD}}}
  - {name: ISO, derivation: {date_text: {forms: [ddmonyyyy, monyyyy]}}}
  - {name: ASTDT, derivation: {impute: {day: first}}}
  - {name: FINEST, derivation: {precision: {type: date}}}
  - {name: AENDT, derivation: {to_date: {source: CMENDTC}}}
  - {name: PARTS_AT, type: int, derivation: BY_PARTS.POSITION}
  - {name: ISO_AT, type: int, derivation: BY_ISO.POSITION}
  - {name: ASTDT_AT, type: int, derivation: BY_ASTDT.POSITION}
  - {name: ASTDTF_AT, type: int, derivation: BY_ASTDTF.POSITION}
  - {name: FINEST_AT, type: int, derivation: BY_FINEST.POSITION}
  - {name: AENDT_AT, type: int, derivation: BY_AENDT.POSITION}
