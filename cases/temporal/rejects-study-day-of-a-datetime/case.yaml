format: 1
title: A study day is counted from a date, not a datetime
rules: [TIME-1, TIME-6]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
check: refuses
explanation: >-
  ADTM is a datetime and is not cut to its date; the specification must call to_date first.
