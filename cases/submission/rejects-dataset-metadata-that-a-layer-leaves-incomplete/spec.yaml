yamaa: "1.0"
type: spec
parent: base.yaml

submission: {label: Subjects of ABC-101}
