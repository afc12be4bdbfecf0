format: 1
title: Before 0.7, a dataset cannot be declared non-standard
rules: [SUB-4, SCHEMA-13]
profile: submission
releases: ">=0.6.2,<0.7"
expected_from: rules
lifecycle: draft
check: refuses
explanation: >-
  non_standard is no field of the dataset metadata.
