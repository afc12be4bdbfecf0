format: 1
title: A run that fails while building rows reports the counts it reached and leaves the rest missing
rules: [CHECK-22, CHECK-24, COLUMN-14]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The pulse template completes, and its handler answers NOT DONE once. The weight template fails on
  UNK, so it has no counts. The flag is never evaluated, and its handler is still listed, at 0.
any_handler_path: true
