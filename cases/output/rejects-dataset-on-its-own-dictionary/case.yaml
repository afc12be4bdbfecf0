format: 1
title: A dataset may not replace a dictionary that its spec reads
rules: [OUTPUT-9, EXPR-11]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The dictionary is YAML in a file named sex.csv, and the dataset would replace it. Only a file with
  such a name can show this, because an output with another extension is refused for that.
