yamaa: "1.0"
type: project

codelists:
  - codelists:
      - id: PARAMCD
        name: Parameter Code
        items:
          - {value: ALT, decode: Alanine Aminotransferase (U/L)}
          - {value: HGB, decode: Hemoglobin (g/L)}
      - id: AVISITN
        name: Analysis Visit
        data_type: integer
        items: [{value: 0, decode: Baseline}, {value: 4, decode: Week 4}]

adam:
  specs: [adlb.yaml]
