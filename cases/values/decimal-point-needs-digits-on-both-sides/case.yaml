format: 1
title: Before 0.9, numeric text has digits on both sides of its point
rules: [VALUE-6, VALUE-3]
profile: core
releases: ">=0.6.2,<0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  Only 0.5 and 5.0 follow the grammar, and 0.5 is no int. Each failure is answered with -999.
