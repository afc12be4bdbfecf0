yamaa: "1.0"
type: project
parent: ../company/root.yaml

sdtm:
  specs: [dm.yaml]
