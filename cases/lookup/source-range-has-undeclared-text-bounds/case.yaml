format: 1
title: A source's range may have bounds that its input's `types` do not list
rules: [LOOKUP-9, INPUT-5]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The bounds are text, like the value, and complete ISO dates order as text does. Only the header
  tells that they exist, so a check without data has no ground to refuse the spec. 20 January lies
  in period 1, and 1 February is the first day of period 2.
