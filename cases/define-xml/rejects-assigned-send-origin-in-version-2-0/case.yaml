format: 1
title: In Define-XML 2.0, a SEND origin is not Assigned
rules: [DEFINE-29, DEFINE-25]
profile: submission
releases: ">=0.7"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  BWORRES has the origin Assigned, which 2.0 has only for SDTM and ADaM.
