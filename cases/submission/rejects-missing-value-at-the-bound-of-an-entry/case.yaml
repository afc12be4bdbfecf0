format: 1
title: LE selects the row at its bound
rules: [SUB-12, SUB-11]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  METHOD is mandatory up to 08:00 on 28 February. 01-101 has just that time, and no METHOD.
