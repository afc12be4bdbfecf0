yamaa: "1.0"
type: project

codelists:
  - codelists:
      - id: PARAMCD
        name: Parameter Code
        items:
          - {value: ALT, decode: Alanine Aminotransferase}
          - {value: HGB, decode: Hemoglobin}

adam:
  specs: [adlb.yaml]
