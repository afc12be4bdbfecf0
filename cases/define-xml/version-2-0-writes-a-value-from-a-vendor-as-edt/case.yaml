format: 1
title: From 0.9, Define-XML 2.0 writes a value collected from a vendor as eDT
rules: [DEFINE-29]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  The origin of SEX is eDT, and needs no annotated form.
