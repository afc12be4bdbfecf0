format: 1
title: A difference of datetimes does not take a date as its start
rules: [TIME-1, TIME-4]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
check: refuses
explanation: >-
  TRTSDT is a date and the declared type is datetime. The date is not widened to midnight.
