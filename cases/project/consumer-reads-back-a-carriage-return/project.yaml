yamaa: "1.0"
type: project

sdtm:
  specs: [ae.yaml]
adam:
  specs: [adae.yaml]
