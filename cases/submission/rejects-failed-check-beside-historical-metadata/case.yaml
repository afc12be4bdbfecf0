format: 1
title: Explicit verifications still run beside historical metadata
rules: [DEFINE-30, CHECK-5]
profile: submission
releases: ">=0.7,<0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  AVAL is missing once. Its metadata says that it is mandatory, which binds nothing, so the
  not_missing check is not redundant, and fails.
