format: 1
title: An intermediate that only a lookup names still needs a key, before 0.9
rules: [LOOKUP-3, LOOKUP-7]
profile: core
releases: ">=0.6.2,<0.9"
expected_from: rules
lifecycle: draft
check: refuses
explanation: >-
  DOSES drives no rows and is no side of a pair, so it needs a `key`. A lookup cannot name it as its
  dataset either, so `unknown_field` is also right.
