format: 1
title: With placeholders, a bad day after a missing month fails the run
rules: [TIME-19]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  By default the day would not be read. Here every part is read, and no month has 32 days.
