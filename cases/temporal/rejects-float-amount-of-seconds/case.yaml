format: 1
title: A shift in seconds takes only an integer amount
rules: [TIME-14]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
check: refuses
explanation: >-
  A float amount is rounded in minutes, hours and days, but in seconds it is refused.
