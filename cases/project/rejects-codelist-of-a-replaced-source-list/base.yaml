yamaa: "1.0"
type: project

codelists: [ct/shared.yaml]
sdtm:
  specs: [dm.yaml]
