format: 1
title: A lookup's filter reads the record of an intermediate that drives the row
rules: [LOOKUP-8, ROW-2]
profile: core
releases: ">=0.6.2,<0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  HEAVY keeps the first three weighings. The dose 140 exceeds both weights of 01-101, and 45 does
  not exceed 90.
