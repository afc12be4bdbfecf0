format: 1
title: A date's amount is in months or years
rules: [TIME-14]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  A move by whole days is written with `days`, so the unit day is refused.
