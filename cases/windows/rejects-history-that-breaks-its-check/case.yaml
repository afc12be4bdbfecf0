format: 1
title: A member's check sees the values of the completed group
rules: [WINDOW-12, CHECK-7]
profile: core
releases: ">=0.8"
expected_from: rules
lifecycle: draft
explanation: >-
  The totals are 10, 30 and 35, and the last exceeds 30.
