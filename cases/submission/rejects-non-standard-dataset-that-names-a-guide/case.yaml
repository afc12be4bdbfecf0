format: 1
title: A non-standard dataset follows no guide
rules: [SUB-4, SUB-23]
profile: submission
releases: ">=0.7"
expected_from: rules
lifecycle: draft
explanation: >-
  XA declares both non_standard and standard. No project is needed to see that.
