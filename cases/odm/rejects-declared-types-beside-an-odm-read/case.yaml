format: 1
title: An XML input that odm reads takes no types either
rules: [ODM-1, NAME-8, INPUT-6]
profile: odm
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
check: refuses
explanation: >-
  NAME-8 refuses types on an input that odm reads, and INPUT-6 on any XML input. Each has its own
  name for it, so both pass.
