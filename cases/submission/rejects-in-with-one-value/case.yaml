format: 1
title: In validated metadata, IN takes two values or more
rules: [SUB-12]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The entry lists only ALT.
