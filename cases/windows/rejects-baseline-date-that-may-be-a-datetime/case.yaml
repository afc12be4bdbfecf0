format: 1
title: A baseline's date is refused if it could be a date or a datetime
rules: [WINDOW-9, VALUE-22]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  START may be a datetime or a date, and WINDOW-9 wants one of the two for both the date and the
  reference. That is refused before any record is read, although here START is always a date.
