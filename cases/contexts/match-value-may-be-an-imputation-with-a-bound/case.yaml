format: 1
title: A match value may be an imputed date that has a bound
rules: [LOOKUP-6, TIME-9]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  March moves up to TRTSDT, March 10, which is the day of the baseline visit. The bound is outside
  April, which stays on its first day.
