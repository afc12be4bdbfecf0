format: 1
title: A key is reserved only where submission metadata has a field of that name
rules: [SUB-2]
profile: submission
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  omitted and order are never fields of a dataset, and codelists is never a field of a column.
