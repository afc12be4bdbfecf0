format: 1
title: A feedback group may not be ordered by one of its own columns
rules: [WINDOW-12, COLUMN-6]
profile: core
releases: ">=0.8"
expected_from: rules
lifecycle: draft
explanation: >-
  The order needs CUMDOSE, which needs the order.
