format: 1
title: A template's handlers are reported in the order of evaluation, so those of the window pass last
rules: [COLUMN-14, COLUMN-9, ROW-3]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  ABLFL is declared before PARAMCD, but reads a window. So it is evaluated after the filter, which
  reads PARAMCD, and its handler comes second. The record without a test is counted, then dropped.
any_handler_path: true
