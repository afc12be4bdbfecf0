format: 1
title: A where clause names at least one column
rules: [SUB-12]
profile: submission
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The mapping is empty.
