yamaa: "1.0"
type: spec
model: SDTM
keys: [RECID]

input:
  RAW: input/raw.csv

columns:
  - name: RECID
    type: str
    label: Record Identifier
    derivation: RAW.RECID
    submission: {core: Req, length: 2, origins: [{type: Assigned, source: Sponsor}]}
