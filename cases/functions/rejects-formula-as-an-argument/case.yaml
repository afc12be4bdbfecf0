format: 1
title: An argument cannot be a formula
rules: [FUNC-6]
profile: project
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
check: refuses
explanation: >-
  AGE + 1 must first be declared as a column, and then passed by name.
