yamaa: "1.0"
type: spec
domain: ADCM
keys: [CMSEQ]

input:
  CM: {path: input/cm.csv, types: {CMSEQ: int, TRTSDT: date}}

columns:
  - {name: CMSEQ, type: int, derivation: CM.CMSEQ}
  - {name: CMSTDTC, type: str, derivation: CM.CMSTDTC}
  - {name: CMENDTC, type: str, derivation: CM.CMENDTC}
  - {name: CMDAT, type: str, derivation: CM.CMDAT}
  - {name: CMYR, type: str, derivation: CM.CMYR}
  - {name: CMMO, type: str, derivation: CM.CMMO}
  - {name: TRTSDT, type: date, derivation: CM.TRTSDT}
  - {name: PARTS, type: str, derivation: {dtc: {year: CMYR, month: CMMO, invalid: null}}}
  - {name: ISO, type: str, derivation: {date_text: {source: CMDAT, forms: [iso], invalid: BAD}}}
  - name: ASTDT
    type: date
    derivation:
      impute:
        type: date
        source: CMSTDTC
        month: 1
        day: last
        not_before: TRTSDT
        fallback: TRTSDT
        invalid: null
  - {name: ASTDTF, type: str, derivation: {imputation_flag: {source: ASTDT, part: date}}}
  - name: FINEST
    type: str
    derivation: {precision: {type: datetime, source: CMSTDTC, invalid: BAD}}
  - {name: AENDT, type: date, derivation: {to_date: {source: CMSTDTC}}}
