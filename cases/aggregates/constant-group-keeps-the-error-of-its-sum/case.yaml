format: 1
title: Before 0.9, equal values can have a mean beside them, and a tiny spread
rules: [FORMULA-19]
profile: core
releases: ">=0.6.2,<0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  Six times 4.1 add to 24.6, and a sixth of that is one place above 4.1. Ten times 0.1 add to one
  place below 1. Each deviation from such a mean is one place, not 0.
