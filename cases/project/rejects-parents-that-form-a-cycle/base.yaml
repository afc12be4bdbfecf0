yamaa: "1.0"
type: project
parent: project.yaml
