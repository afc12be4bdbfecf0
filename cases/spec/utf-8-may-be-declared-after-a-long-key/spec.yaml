yamaa: "1.0"
type: spec
domain: ADAE
keys: [USUBJID]

input:
  AE: input/ae.csv

output:
  path: adae.csv
  columns: [USUBJID, AEDECOD, HEADFL, TERMLEN]

columns:
  - {name: USUBJID, type: str, derivation: AE.USUBJID}
  - name: AEDECOD
    type: str
    derivation:
      mapping:
        source: AE.AETERM
        dict:
          頭痛: Headache
          投与開始から三日後に両側の前腕および体幹に紅斑を認めた。投与開始から三日後に両側の前腕および体幹に紅斑を認めた。投与開始から三日後に両側の前腕および体幹に紅斑を認めた。投与開始から三日後に両側の前腕および体幹に紅斑を認めた。投与開始から三日後に両側の前腕および体幹に紅斑を認めた。投与開始から三日後に両側の前腕および体幹に紅斑を認めた。投与開始から三日後に両側の前腕および体幹に紅斑を認めた。: Erythema
  - name: HEADFL
    type: str
    derivation:
      flag: AE.AETERM = '頭痛'
  - {name: TERMLEN, type: int, derivation: {str_length: {source: AE.AETERM}}}

encoding: utf-8
