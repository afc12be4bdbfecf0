yamaa: "1.0"
type: project

codelists:
  - ct/shared.yaml
  - codelists:
      - id: SEXPOP
        name: Sex
        items: [{value: BOTH}]

sdtm:
  specs: [dm.yaml]
