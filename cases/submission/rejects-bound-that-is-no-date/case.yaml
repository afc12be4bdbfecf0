format: 1
title: The value of an ordered where clause converts to the type of its column
rules: [SUB-12, VALUE-3]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  There is no 30 February.
