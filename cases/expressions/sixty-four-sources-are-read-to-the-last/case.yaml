format: 1
title: A selection among sixty-four sources reads up to the last one
rules: [EXPR-9, EXPR-10]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  That is the most that one selection may list. The diary of 01-101 has only its last day. That of
  01-102 is full, and each day holds its own number.
