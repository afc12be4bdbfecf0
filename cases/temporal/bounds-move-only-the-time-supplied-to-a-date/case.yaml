format: 1
title: The bounds of a datetime imputed from a date apply only within that day
rules: [TIME-8, TIME-9, TIME-13]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  01-101 was dosed on the day of the event, so the event moves to the dose. 01-102 was dosed a day
  later, and that bound is ignored. So is the bound of 01-103, although it lies in the collected
  month: the date already names March 1. 01-104 has no date and takes the fallback, which counts as
  wholly supplied.
