yamaa: "1.0"
type: project
parent: file:///standards/base.yaml

sdtm:
  specs: [dm.yaml]
