yamaa: "1.0"
type: project

codelists:
  - codelists:
      - id: PARAMCD
        name: Parameter Code
        items:
          - {value: ALT, decode: Alanine Aminotransferase (U/L)}
          - {value: HGB, decode: Hemoglobin (g/L)}
      - id: ADLB.PARAMCD
        name: Short Parameter Name
        items: [{value: ALT, decode: ALT (U/L)}, {value: HGB, decode: Hb (g/L)}]

adam:
  specs: [adlb.yaml]
