format: 1
title: The seconds of a float amount are rounded to six places
rules: [TIME-21, FORMULA-16]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  1.1 hours are 3960.0000000000005 seconds as a float, and 0.07 hours 252.00000000000003; both round
  to whole seconds. A tenth of a microsecond rounds to zero, which has no sign. Half a microsecond
  is a tie, and rounds away from zero. 59.9999996 seconds round to a whole minute before they are
  split.
