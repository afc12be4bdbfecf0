format: 1
title: The declaration of UTF-8 holds for the whole file, wherever it stands
rules: [SPEC-8, EXPR-11, TEXT-14]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  `encoding` is the last field of the file. Before it stand a literal in a condition, and a
  dictionary key of 196 Japanese characters, which YAML allows up to 1,024. Both equal the stored
  text.
