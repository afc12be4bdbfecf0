format: 1
title: A comment about the encoding declares none
rules: [SPEC-8]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  spec.yaml starts with the bytes EF BB BF and then a comment. That is valid YAML, but the bytes lie
  outside ASCII, and the words of the comment are no field.
