format: 1
title: A dataset may not replace a codelist file of its project
rules: [OUTPUT-9]
profile: project
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The project's codelists are YAML in a file named terms.csv, and the dataset would replace it. That
  the spec binds none of them does not matter.
