format: 1
title: The checks of a member wait until its whole feedback group is complete
rules: [WINDOW-12, CHECK-1]
profile: core
releases: ">=0.8"
expected_from: rules
lifecycle: draft
explanation: >-
  PREVDOSE is missing on the first row, which violates its check. But the group first fails on the
  last row, where CUMDOSE divides by a dose of zero.
