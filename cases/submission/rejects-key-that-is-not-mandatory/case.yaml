format: 1
title: A key column may not declare that it is not mandatory
rules: [SUB-10]
profile: submission
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  USUBJID is the key.
