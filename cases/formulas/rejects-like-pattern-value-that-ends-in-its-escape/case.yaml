format: 1
title: A LIKE pattern that is read from a value may not end in its escape
rules: [FORMULA-7]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The second pattern ends in `!`, which escapes nothing. The rule names no phase, and only
  `validation` is registered for the condition.
check: accepts
