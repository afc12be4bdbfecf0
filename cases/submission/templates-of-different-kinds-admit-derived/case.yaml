format: 1
title: A column that its templates derive in different ways may be Derived
rules: [SUB-19]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  One template reads PARAMCD and the other writes a literal. Choosing between them derives the
  value.
