format: 1
title: Programming code holds no tab
rules: [DEFINE-31, DEFINE-24]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  The code has a tab, which a Define-XML document never carries.
