format: 1
title: Quoted text without the keyword TIME is not a time
rules: [FORMULA-3, FORMULA-5]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  '12:00:00' is a str, and no operand is converted for a comparison.
