yamaa: "1.0"
type: project
parent: base.yaml

sdtm:
  specs: [dm.yaml]
