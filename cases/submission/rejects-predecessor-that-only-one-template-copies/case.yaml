format: 1
title: A column is a Predecessor only if every template copies it
rules: [SUB-19, SUB-20]
profile: submission
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The template `planned` writes a literal.
