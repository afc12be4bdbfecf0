format: 1
title: A counted relation holds each record once for each number up to its count
rules: [LOOKUP-29, ROW-7]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The counts are 3, 0, 1 and 2. Rows follow the stored order, and then the number. The count of zero
  builds no row.
