format: 1
title: A fixed-width field begins after the last position of the one before it
rules: [CSV-18]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  Both fields claim position 4.
