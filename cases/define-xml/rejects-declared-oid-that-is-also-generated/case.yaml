format: 1
title: A declared OID is not one that another element is given
rules: [DEFINE-10, DEFINE-30]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  The comment of AVAL declares COM.ADVS.PARAMCD, which is generated for the comment of PARAMCD.
  Their equal text does not help.
