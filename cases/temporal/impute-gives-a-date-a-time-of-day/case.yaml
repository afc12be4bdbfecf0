format: 1
title: impute makes a datetime of a date, which keeps the date's collected precision
rules: [TIME-8, TIME-18, TIME-14, VALUE-16]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  ASTDT is collected to the day, the month and the year in turn. Its datetimes are the first and
  last second of that day, whatever `month` and `day` say. The time is always supplied, so the time
  flag is H. The date flag follows ASTDT, and also survives a shift by one month.
