yamaa: "1.0"
type: project

codelists:
  - standard: {name: CDISC/NCI, publishing_set: ADaM, version: "2024-03-29"}
    codelists:
      - id: PARAMCD
        name: Parameter Code
        extensible: true
        items:
          - {value: ALT, decode: Alanine Aminotransferase (U/L)}
          - {value: HGB, decode: Hemoglobin (g/L)}
          - {value: XYZ, decode: "Sponsor's Marker", extended: true}
  - codelists:
      - id: AVISITN
        name: Analysis Visit
        data_type: integer
        items: [{value: 0, decode: Baseline}, {value: 4, decode: Week 4}]
      - id: DOSE
        name: Dose Level
        data_type: float
        items: [{value: 0.5, decode: Half}, {value: 1, decode: Full}]

adam:
  specs: [adlb.yaml]
