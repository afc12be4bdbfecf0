format: 1
title: A feedback group stops at its first failure, partition by partition and in window order
rules: [WINDOW-12, COLUMN-14]
profile: core
releases: ">=0.8"
expected_from: rules
lifecycle: draft
explanation: >-
  The partition of 01-101 occurs first. Its visit 2 gives 5 / 2, for which `unconvertible` answers
  4, and its visit 3 then divides by zero. 01-102 is never reached: its square root of a negative
  dose does not fail, although it is stored earlier and is the earlier column.
any_handler_path: true
