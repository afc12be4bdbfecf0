format: 1
title: A long form that says no more than its shorthand means the same
rules: [SCHEMA-15]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  Each mapping holds only the field that its shorthand fills. Subject 01-101 is 71 and has two
  events, and 01-102 is 45 and has none, which an aggregate counts as missing.
