format: 1
title: decode names a list by its whole id
rules: [EXPR-15, CT-1]
profile: project
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The list ADLB.PARAMCD is read, and not PARAMCD, which has other texts.
