format: 1
title: shift moves a date by months or years, and no further than the last day of the month
rules: [TIME-14, TIME-4]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  January 31 plus one month is February 28, but plus two months is March 31: the day is clamped
  once, at the end. February 29 survives four years back, but 2100 is no leap year. Two rows reach
  the first and the last day of the calendar. A missing date or amount gives missing.
