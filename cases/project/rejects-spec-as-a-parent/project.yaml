yamaa: "1.0"
type: project
parent: dm.yaml

sdtm:
  specs: [dm.yaml]
