yamaa: "1.0"
type: spec
domain: ADAE
keys: [USUBJID, AESEQ]

input:
  DM: input/dm.csv
  AE: {path: input/ae.csv, types: {AESEQ: int}}

output:
  path: adae.csv
  report: report.csv
  columns: [USUBJID, AESEQ]

intermediates:
  - id: FIRSTS
    dataset: AE
    filter: AE.POSITION = 1
    derivations:
      POSITION: {row_number: {window: {group_by: [USUBJID], order_by: [AESEQ]}}}
  - id: BYEVENT
    dataset: AE
    inner_join: DM
    key: [USUBJID]
    derivations: {USUBJID: AE.USUBJID, AESEQ: AE.AESEQ}
  - id: BYSUBJ
    dataset: DM
    inner_join: AE
    key: [USUBJID]
    derivations: {USUBJID: DM.USUBJID, AESEQ: AE.AESEQ}

columns:
  - {name: USUBJID, type: str}
  - {name: AESEQ, type: int}

rows:
  - id: records
    dataset: AE
    derivations:
      USUBJID: AE.USUBJID
      AESEQ: {row_number: {window: {order_by: [USUBJID]}}}
  - id: groups
    dataset: AE
    group_by: [AE.USUBJID]
    derivations: {USUBJID: AE.USUBJID, AESEQ: {aggregate: COUNT(AE.*)}}
  - id: subjects
    dataset: DM
    derivations: {USUBJID: DM.USUBJID, AESEQ: "0"}
  - id: derived
    dataset: FIRSTS
    derivations: {USUBJID: FIRSTS.USUBJID, AESEQ: FIRSTS.AESEQ}
  - id: left
    dataset: BYEVENT
    derivations: {USUBJID: BYEVENT.USUBJID, AESEQ: BYEVENT.AESEQ}
  - id: right
    dataset: BYSUBJ
    group_by: [BYSUBJ.USUBJID]
    derivations: {USUBJID: BYSUBJ.USUBJID, AESEQ: {aggregate: MAX(BYSUBJ.AESEQ)}}
