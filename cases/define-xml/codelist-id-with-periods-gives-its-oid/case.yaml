format: 1
title: A list's id may join names with periods, and each list of one name has its own OID
rules: [CT-1, DEFINE-9, DEFINE-20]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
project:
  steps: [run, submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  Each OID is CL. and the whole id. Both lists are named DM Values, and both are written.
