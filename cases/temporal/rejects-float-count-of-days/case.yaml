format: 1
title: A date moves only by an integer count of days
rules: [TIME-14]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
check: refuses
explanation: >-
  DAYS is typed float, and is refused although its value is whole.
