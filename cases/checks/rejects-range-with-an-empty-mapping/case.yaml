format: 1
title: A range without any field is an invalid declaration
rules: [CHECK-4, CHECK-7]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  A range needs a bound. It has no bare form, so the empty mapping restates no shorthand.
