format: 1
title: Published codelists share one terminology standard, and carry their NCI codes
rules: [DEFINE-4, DEFINE-9, DEFINE-13, DEFINE-20, CT-2, CT-6]
profile: submission
releases: ">=0.6.2,<0.7"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  EPOCH and NY cite STD.CT_SDTM, which follows the guide. Each list and each published item has an
  Alias. The sponsor's epoch is marked as an extension, and needs none even in a submission.
informative: >-
  DEFINE-13 asks for a Status on every standard, but a terminology standard declares none, and no
  rule says which it gets. yamaa 0.6.2 writes Final.
