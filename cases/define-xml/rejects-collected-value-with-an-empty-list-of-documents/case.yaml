format: 1
title: The reference to the annotated form is derived only where documents is omitted
rules: [SUB-17, DEFINE-14]
profile: submission
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  The context is Other, which would supply the reference to the form. But SEX writes documents as
  an empty list, so it is not omitted and cites nothing.
