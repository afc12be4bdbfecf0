format: 1
title: A column admits only the origins that all its templates admit
rules: [SUB-19]
profile: submission
releases: ">=0.6.2,<0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The template `planned` writes a literal, which is not Derived.
