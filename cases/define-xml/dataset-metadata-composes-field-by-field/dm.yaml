yamaa: "1.0"
type: spec
parent: base.yaml
clear: [submission.comment]

submission: {label: Subjects of ABC-101}
