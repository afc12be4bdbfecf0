format: 1
title: A count of milliseconds must lie in the calendar
rules: [PARQUET-9]
profile: parquet
releases: ">=0.7"
expected_from: rules
lifecycle: draft
explanation: >-
  253,402,300,800 seconds after 1970 is the first second of the year 10000.
