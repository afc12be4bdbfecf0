format: 1
title: From 0.9, a column's metadata has no key order
rules: [SUB-2]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  order is now a field of the submission metadata of a column.
