yamaa: "1.0"
type: spec
parent: parent.yaml
clear: [columns.SEX.submission.value_level.FIRST.length]
