format: 1
title: A page reference of Define-XML 2.0 has no title
rules: [DEFINE-29, DEFINE-25]
profile: submission
releases: ">=0.7"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  The pages that SEX cites have a title. The schema of 2.0 has no such attribute, and the document
  refuses what it cannot represent.
