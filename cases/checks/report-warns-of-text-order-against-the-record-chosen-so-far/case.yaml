format: 1
title: A selection reports only its comparisons of a candidate with the record chosen so far
rules: [CHECK-27]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  For 01-101, the first dose is the latest, so the other two are compared only with it, and never
  with each other. For 01-102, the second dose is compared with the first, which begins it. That is
  the only pair, although the one of 01-101 would be less.
any_handler_path: true
