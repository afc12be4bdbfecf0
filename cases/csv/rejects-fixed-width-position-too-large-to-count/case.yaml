format: 1
title: A fixed-width position must be small enough to count
rules: [CSV-18]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The last position has 41 digits, more than even 128 bits hold.
