yamaa: "1.0"
type: project
parent: study/base.yaml

adam:
  specs: [adsl.yaml]
