format: 1
title: A grouped filter runs before a window that it does not read
rules: [COLUMN-9, ROW-4]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The filter drops the mean 60. The means 71 and 90 then rank 1 and 2.
informative: >-
  In the rules of 0.9.0, COLUMN-9 says that such a window runs after the filter, while ROW-4 still
  completes every derivation before it.
