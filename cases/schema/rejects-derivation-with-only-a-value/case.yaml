format: 1
title: A derivation that gives only its value must be written bare
rules: [SCHEMA-15]
profile: core
releases: ">=0.6.2,<0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  Without unconvertible beside it, value only restates the shorthand DM.AGE.
