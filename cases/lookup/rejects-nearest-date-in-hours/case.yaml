format: 1
title: The distance between two dates has no hours
rules: [LOOKUP-26, TIME-4]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  A date counts in days, weeks, months or years.
