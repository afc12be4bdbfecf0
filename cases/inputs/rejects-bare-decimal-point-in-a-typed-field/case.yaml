format: 1
title: Before 0.9, a float field does not read .8
rules: [INPUT-7, VALUE-6]
profile: core
releases: ">=0.6.2,<0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  .8 has no digit before its point, so it is no numeric text.
