format: 1
title: An entry may select the rows before a date, or from it, and never a missing date
rules: [SUB-12, SUB-11]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  METHOD is mandatory from 1 March. 01-101 is a day earlier, and 01-103 has no date, so their
  missing METHOD passes. LT and GE of one date do not overlap.
