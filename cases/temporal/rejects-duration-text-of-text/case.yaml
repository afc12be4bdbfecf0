format: 1
title: duration_text takes a number, not digits held as text
rules: [TIME-21, TIME-1]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
check: refuses
explanation: >-
  MINUTES has no declared type, so 90 is text, and an operation never converts its input.
