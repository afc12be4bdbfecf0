format: 1
title: A Predecessor's description names a dataset and a column
rules: [SUB-16]
profile: submission
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The description is prose, and not of the form RAW.AGE.
