yamaa: "1.0"
type: project

codelists: [terms.yaml]
