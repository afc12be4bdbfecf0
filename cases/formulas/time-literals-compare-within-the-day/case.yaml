format: 1
title: TIME literals are times in a filter, a condition and a derivation
rules: [FORMULA-1, FORMULA-2, FORMULA-3, FORMULA-5, FORMULA-6, VALUE-21]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The filter drops the sample at 05:59:59, and keeps the one without a time. 12:00 and 12:00:00 are
  one time, so 01-103 is in the afternoon, on schedule, and inside the window that ends then. The
  keyword may be in any case. TIME without a string after it is an ordinary name, here that of a
  column.
