format: 1
title: A number in a formula needs digits on both sides of its point
rules: [FORMULA-1, VALUE-6]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  From 0.9, text may spell a half as .5, but the grammar of formulas is unchanged.
