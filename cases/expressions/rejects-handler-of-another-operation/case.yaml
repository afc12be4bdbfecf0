format: 1
title: An operation takes only its own handlers
rules: [EXPR-1, COLUMN-10]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
check: refuses
explanation: >-
  no_match belongs to str_extract; the like handler of mapping is unmapped. The field is refused
  although every value is in the dictionary.
