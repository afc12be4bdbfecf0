format: 1
title: A shift by months cannot leave the calendar
rules: [TIME-14]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  One month after 9999-12-01 lies in the year 10000.
