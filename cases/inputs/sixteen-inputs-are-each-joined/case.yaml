format: 1
title: Each of sixteen inputs gives its own values
rules: [INPUT-1, LOOKUP-1]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  Sixteen is the most that releases before 0.9.0 allow. The files have the same fields, and each
  score ends in the number of its file.
