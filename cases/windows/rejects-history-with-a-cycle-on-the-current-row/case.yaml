format: 1
title: A feedback group must be acyclic without its backward reads
rules: [WINDOW-12, COLUMN-6]
profile: core
releases: ">=0.8"
expected_from: rules
lifecycle: draft
explanation: >-
  CUMDOSE and DAILY read each other on the same row.
