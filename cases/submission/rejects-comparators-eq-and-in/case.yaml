format: 1
title: Before 0.9, a where clause cannot state EQ or IN
rules: [SUB-12]
profile: submission
releases: ">=0.6.2,<0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The only comparators are NE and NOTIN.
