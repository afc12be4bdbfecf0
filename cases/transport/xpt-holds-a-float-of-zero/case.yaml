format: 1
title: A float of 0 is not too small for a transport file
rules: [XPT-8]
profile: submission
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  Zero lies below the least IBM magnitude, and is written exactly.
project:
  steps: [run, submission]
  created: "2026-01-15T09:30:00"
