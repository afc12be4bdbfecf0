yamaa: "1.0"
type: project

codelists:
  - ct/shared.yaml
  - codelists:
      - id: SEX
        name: Sex of Participants
        items: [{value: F}, {value: M}, {value: U}]

sdtm:
  specs: [dm.yaml]
