format: 1
title: Each of forty inputs gives its own values
rules: [LIMIT-2, LOOKUP-1]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The files have the same fields, and each score ends in the number of its file, so no input can
  stand in for another.
