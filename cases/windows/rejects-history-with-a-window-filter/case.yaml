format: 1
title: A feedback group may not filter its window
rules: [WINDOW-12, COLUMN-6]
profile: core
releases: ">=0.8"
expected_from: rules
lifecycle: draft
explanation: >-
  The cycle is backward, but its window has a `filter`.
