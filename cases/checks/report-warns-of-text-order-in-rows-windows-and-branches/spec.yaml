yamaa: "1.0"
type: spec
domain: ADAE
keys: [USUBJID, AESEQ]

input:
  AE: {path: input/ae.csv, types: {AESEQ: int}}

output:
  path: adae.csv
  report: report.csv
  columns: [USUBJID, AESEQ, ONGOING]

rows:
  - {id: events, filter: AE.AESTDTC >= '2025'}

columns:
  - {name: USUBJID, type: str, derivation: AE.USUBJID}
  - {name: AESEQ, type: int, derivation: AE.AESEQ}
  - name: ONGOING
    type: int
    derivation:
      case:
        - {when: AE.AESER = 'N', then: 0}
        - when: AE.AESTDTC < AE.AEENDTC
          then:
            row_number:
              window: {group_by: [USUBJID], order_by: [AE.AESTDTC], filter: AE.AESTDTC < AE.AEENDTC}
