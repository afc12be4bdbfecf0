yamaa: "1.0"
type: project

codelists:
  - standard: {name: CDISC/NCI, publishing_set: SDTM, version: "2025-09-26"}
    codelists:
      - id: SEX
        name: Sex
        alias: C66731
        format_name: $SEX
        items:
          - {value: F, decode: Female, rank: 2, alias: C16576}
          - {value: M, decode: Male, rank: 1, alias: C20197}

sdtm:
  specs: [dm.yaml]
