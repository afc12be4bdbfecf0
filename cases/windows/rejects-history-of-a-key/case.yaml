format: 1
title: A key may not belong to a feedback group
rules: [WINDOW-12, COLUMN-6]
profile: core
releases: ">=0.8"
expected_from: rules
lifecycle: draft
explanation: >-
  CUMDOSE is in the cycle, and is one of the keys.
