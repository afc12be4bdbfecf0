format: 1
title: A cycle through a later row is refused
rules: [WINDOW-12, COLUMN-6]
profile: core
releases: ">=0.8"
expected_from: rules
lifecycle: draft
explanation: >-
  The offset is positive, so the read is not backward.
