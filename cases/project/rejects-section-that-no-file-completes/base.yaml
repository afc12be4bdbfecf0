yamaa: "1.0"
type: project

sdtm:
  specs: [dm.yaml]
adam: {define: define.xml}
