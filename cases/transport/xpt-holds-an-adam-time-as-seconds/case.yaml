format: 1
title: A transport file holds an ADaM time as seconds since midnight
rules: [XPT-6, XPT-9, SUB-25]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
project:
  steps: [run, submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  08:30:15 is 30615, midnight is 0, the day's last second is 86399, and a missing time is a period.
  The variable has the format TIME8., and the document calls it an integer of length 8.
