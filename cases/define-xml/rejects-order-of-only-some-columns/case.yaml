format: 1
title: Once one reproduced column declares its order, all do
rules: [DEFINE-30]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  PARAMCD declares an order, and AVAL does not.
