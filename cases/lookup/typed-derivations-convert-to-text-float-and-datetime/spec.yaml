yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]
base: DM

input:
  DM: input/dm.csv
  PC: {path: input/pc.csv, key: [USUBJID], types: {PCSEQ: int}}

output:
  path: adsl.csv
  columns: [USUBJID, CMAX, CMAXDTC, MAXSEQC, LASTDTC]

intermediates:
  - id: PEAK
    dataset: PC
    key: [USUBJID]
    derivations:
      CONC: {type: float, derivation: PCORRES}
      ADTM: {type: datetime, derivation: PCDTC}
    order_by: [PC.CONC]
    keep: last

columns:
  - {name: USUBJID, type: str, derivation: DM.USUBJID}
  - {name: CMAX, type: str, derivation: PEAK.CONC}
  - {name: CMAXDTC, type: str, derivation: PEAK.ADTM}
  - name: MAXSEQC
    type: str
    derivation:
      aggregate:
        derivations:
          SEQC: {type: str, derivation: PC.PCSEQ}
        expr: MAX(SEQC)
  - name: LASTDTC
    type: str
    derivation:
      aggregate:
        derivations:
          ADTM: {type: datetime, derivation: PC.PCDTC}
        expr: MAX(ADTM)
