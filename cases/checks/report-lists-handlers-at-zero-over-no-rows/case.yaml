format: 1
title: A run over no rows still reports each handler, with a count of zero
rules: [COLUMN-14, CHECK-23, CHECK-24]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  Handlers are registered before any row is read. The `unconvertible` comes first, and the others
  follow in the order of their columns.
any_handler_path: true
