format: 1
title: A counted relation is built whole, whichever records the rows match
rules: [LOOKUP-29]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The count of 01-102 is missing. That subject has no row, but the relation is built before any row.
