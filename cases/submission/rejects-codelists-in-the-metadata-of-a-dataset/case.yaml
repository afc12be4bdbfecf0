format: 1
title: From 0.9, a dataset's metadata has no key codelists
rules: [SUB-2]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  codelists is now a field of the submission metadata of a dataset.
