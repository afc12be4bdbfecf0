format: 1
title: A dataset with a number and a text that XPT cannot carry is refused for either
rules: [XPT-7, XPT-8]
profile: submission
project:
  steps: [run, submission]
  created: "2026-01-15T09:30:00"
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  KITNO is 2^53 + 1, and INVNAM is not ASCII.
