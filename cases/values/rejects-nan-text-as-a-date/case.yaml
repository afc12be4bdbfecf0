format: 1
title: The text .nan is missing only as a number, and is no date
rules: [VALUE-3, VALUE-4, VALUE-15]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  Only numeric parsing gives .nan a meaning. A date column parses the same text as a date, which
  fails.
