format: 1
title: A failed run reports no text order, whatever it compared
rules: [CHECK-27]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The lookup orders dates of two precisions, but the three rows then break the check, so the report
  has no warning.
any_handler_path: true
