format: 1
title: Fixed-width positions count from 1
rules: [CSV-18]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  0-3 is not two positions from one.
