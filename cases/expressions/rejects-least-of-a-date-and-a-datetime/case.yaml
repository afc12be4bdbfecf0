format: 1
title: The sources of least must be comparable, even where one is always missing
rules: [EXPR-10, VALUE-19]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
check: refuses
explanation: >-
  A date does not compare with a datetime. The declared types decide, although no record holds
  both.
