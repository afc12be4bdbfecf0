format: 1
title: An aggregate's filter may read a value that it derives for each record
rules: [LOOKUP-22, LOOKUP-8]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  As numbers, 100 and 41 exceed 40, and 9 does not. 01-102 has 40 and a blank, so no record is left.
  The result of 01-109 is no number, but no row matches that record.
