format: 1
title: A text beyond its declared length is an error, and no warning for the report
rules: [SUB-8, CHECK-2]
profile: submission
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  FEMALE has six characters, and the length is 1. The report is not judged, since no rule gives the
  path of this check.
