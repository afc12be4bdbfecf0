yamaa: "1.0"
type: project

codelists:
  - codelists:
      - id: PARAMCD
        name: Parameter Code
        external: {dictionary: LOINC, version: "2.77"}

adam:
  specs: [adlb.yaml]
