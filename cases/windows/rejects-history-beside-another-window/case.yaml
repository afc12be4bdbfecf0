format: 1
title: A member of a feedback group holds no window but a backward row_value
rules: [WINDOW-12, COLUMN-6]
profile: core
releases: ">=0.8"
expected_from: rules
lifecycle: draft
explanation: >-
  CUMDOSE is a member, and also holds a `row_number`.
