yamaa: "1.0"
type: project
parent: base.yaml
clear: [sdtm.specs]

sdtm:
  specs: [dm.yaml]
