format: 1
title: A fixed-width line must reach the last position of its last field
rules: [CSV-18, CSV-16]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The second line has seven bytes but six characters, and is not padded.
