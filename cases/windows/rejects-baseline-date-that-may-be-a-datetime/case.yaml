format: 1
title: A baseline's date is refused if it could be a date or a datetime
rules: [VALUE-22, WINDOW-9]
profile: core
releases: ">=0.7"
expected_from: rules
lifecycle: draft
explanation: >-
  START may be a datetime or a date, which do not compare. That is refused before any record is
  read, although here it is always a date.
