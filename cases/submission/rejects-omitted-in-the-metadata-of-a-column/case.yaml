format: 1
title: From 0.9, a column's metadata has no key omitted
rules: [SUB-2]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  omitted is now a field of the submission metadata of a column.
