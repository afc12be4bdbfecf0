yamaa: "1.0"
type: project

codelists: [terms.csv]

adam:
  specs: [adsl.yaml]
