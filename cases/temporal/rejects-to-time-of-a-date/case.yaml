format: 1
title: A date has no time for to_time to take
rules: [TIME-23, TIME-1]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  ASTDT is a date, and is not read as its midnight.
