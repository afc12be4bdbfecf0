format: 1
title: to_date does not take a value that is already a date
rules: [TIME-2]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
check: refuses
explanation: >-
  The source must be a datetime or text. A date is refused, not passed through.
