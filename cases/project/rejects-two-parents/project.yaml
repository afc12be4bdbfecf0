yamaa: "1.0"
type: project
parent: [base.yaml, company.yaml]

sdtm:
  specs: [dm.yaml]
