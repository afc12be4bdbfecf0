format: 1
title: A wrapper with a misspelled field is taken for two operations
rules: [SCHEMA-7, SCHEMA-13, COLUMN-13]
profile: core
releases: ">=0.6.2"
expected_from: engine
lifecycle: draft
explanation: >-
  With `unconvertable`, the mapping is no wrapper. As an expression it holds two keywords.
informative: >-
  The value fits neither member of its union, and no rule says whose finding is reported.
