format: 1
title: to_time gives the hour, minute and second of a datetime, whether collected or supplied
rules: [TIME-23, TIME-8]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  A datetime before 1970 and the calendar's last second keep their clock times. 01-104 has no time,
  so impute supplies 23:59:59, and 01-105 gets only its seconds that way. A missing datetime gives a
  missing time.
