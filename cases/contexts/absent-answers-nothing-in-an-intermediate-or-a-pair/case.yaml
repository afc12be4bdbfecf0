format: 1
title: A source's absent does not answer a missing field of a donor or of a pair's side
rules: [COLUMN-11, LOOKUP-15, LOOKUP-27]
profile: core
releases: ">=0.6.2,<0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  Each source copies a field of the record at hand, which is never absent. So the missing dose of
  01-102 stays missing.
