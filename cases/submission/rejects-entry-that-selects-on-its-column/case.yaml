format: 1
title: A validated entry does not select on its own column
rules: [SUB-12]
profile: submission
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The entry of SEX selects on SEX.
