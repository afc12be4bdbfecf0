yamaa: "1.0"
type: project
parent: base.yaml
clear: [adam]

sdtm:
  specs: [dm.yaml]
