format: 1
title: A shift by years cannot leave the calendar
rules: [TIME-14]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  2025 years before 2025-03-04 lies in the year 0.
