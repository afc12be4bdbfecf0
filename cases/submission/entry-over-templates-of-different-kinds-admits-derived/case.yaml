format: 1
title: An entry whose rows come from templates of different kinds may be Derived
rules: [SUB-13, SUB-19]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The entry selects both rows of 01-101. One template reads PARAMCD and the other writes a literal,
  so by the notes of 0.9.0 the entry admits Derived, as its column does.
