format: 1
title: calendar_duration writes whole months as years and months, then the days that remain
rules: [TIME-24, TIME-4]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The first two rows are both 32 days long. The February anniversary of January 31 is February 28,
  so March 1 is one day more and March 30 is 30 days more. Twelve months are a year, 14 days are not
  weeks, and equal dates give P0D. Reversed dates count from the earlier one: February 28 to March
  31 is a month and three days. A missing date gives missing.
