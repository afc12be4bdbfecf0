format: 1
title: In Define-XML 2.0, a declared source is the one that the type implies
rules: [DEFINE-29, DEFINE-25]
profile: submission
releases: ">=0.7"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  SEX is assigned by a vendor, and Assigned implies the sponsor.
