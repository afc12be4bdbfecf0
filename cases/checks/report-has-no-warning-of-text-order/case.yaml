format: 1
title: Text order between dates of two precisions is not reported
rules: [CHECK-23, VALUE-20]
profile: core
releases: ">=0.6.2,<0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  A text sorts before any longer text that begins with it. So the filter drops the dose of 01-101 at
  07:30 and both doses of 01-102, and the dose of 01-103 with seconds sorts last. Before 0.9.0 the
  report has a row only for a declared check.
any_handler_path: true
