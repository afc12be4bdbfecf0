yamaa: "1.0"
type: project
clear: [adam]

sdtm:
  specs: [dm.yaml]
