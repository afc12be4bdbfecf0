format: 1
title: An ordered entry compares a number as a number, and GT leaves out its bound
rules: [SUB-12, SUB-13]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  LATE selects day 10, which as text would sort before 9, and not day 9, whose METHOD is missing.
  HIGH selects no row, since 0.5 is its bound; if it did, 01-102 would match two entries.
