format: 1
title: A zero has no sign, wherever it comes from and however it becomes text
rules: [VALUE-4, VALUE-8]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  In binary64, 100 * 0 / -5, the stored -0.0 and the negated zero are all -0, and -1e-400 underflows
  to it. So does the literal -0.0, which 01-102 gets in place of its text. Each is held as positive
  zero, so no float, converted text, padded text or joined text shows a sign.
