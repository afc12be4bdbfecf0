format: 1
title: A non-standard dataset is marked as such, in place of its guide
rules: [SUB-4, DEFINE-6, DEFINE-15]
profile: submission
releases: ">=0.7"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  XA has def:IsNonStandard, before its comment, and no def:StandardOID. DM declares the flag false,
  and is bound to SDTMIG.
