format: 1
title: Numeric text needs a digit on only one side of its point
rules: [VALUE-6, VALUE-3]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The first six texts parse, and those that are whole convert to int too. A point with no digit
  beside it fails, and so does a second point. Each failure is answered with -999.
