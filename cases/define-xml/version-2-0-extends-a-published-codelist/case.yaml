format: 1
title: From 0.9, Define-XML 2.0 leaves out the terminology standard and keeps the extended item
rules: [DEFINE-29, DEFINE-20, CT-6]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  The codelist has no def:StandardOID. Its NCI codes stay, and X has def:ExtendedValue.
