yamaa: "1.0"
type: project

codelists:
  - codelists:
      - id: PARAMCD
        name: Parameter Code
        items:
          - {value: ALT, decode: Alanine Aminotransferase (U/L)}
          - {value: HGB, decode: Hemoglobin (g/L)}

adam:
  specs: [adlb.yaml]
