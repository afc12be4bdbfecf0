yamaa: "1.0"
type: project
parent: base.yaml

adam: {context: Other}
