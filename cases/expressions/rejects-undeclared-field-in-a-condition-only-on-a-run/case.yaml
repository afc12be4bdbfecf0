format: 1
title: A check leaves a condition on an undeclared field to the run, which refuses it
rules: [FORMULA-5, INPUT-5]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
check: accepts
explanation: >-
  AGE has no declared type, so it is text, which does not compare with 65. Only the header tells
  that from an absent field, and the notes of 0.9.0 say that a check reports neither.
