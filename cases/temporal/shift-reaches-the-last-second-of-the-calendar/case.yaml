format: 1
title: A shift may reach the first and the last second of the calendar
rules: [TIME-14, VALUE-13]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  Each moment lies one second inside an end of the calendar, and moves onto it.
