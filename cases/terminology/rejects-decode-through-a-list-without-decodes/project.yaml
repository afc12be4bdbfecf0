yamaa: "1.0"
type: project

codelists:
  - codelists:
      - id: PARAMCD
        name: Parameter Code
        items: [{value: ALT}, {value: HGB}]

adam:
  specs: [adlb.yaml]
