format: 1
title: A copied column has the core and role of its copy entry, and not the producer's
rules: [SPEC-9, DEFINE-18, DEFINE-19, SUB-9, SUB-10]
profile: submission
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  Every column of LB is Req and has no role. In XL, only the two copies that say Req are mandatory,
  and each has the role of its entry. Labels and lengths are those of LB.
