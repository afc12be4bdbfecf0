format: 1
title: A file does not inherit its parent's encoding
rules: [SPEC-8]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The parent declares UTF-8, but the entry file does not, and its label holds a micro sign.
