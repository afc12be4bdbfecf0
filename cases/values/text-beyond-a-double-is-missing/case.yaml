format: 1
title: Before 0.9, a number too large for a double parses, and is missing
rules: [VALUE-6, VALUE-3]
profile: core
releases: ">=0.6.2,<0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  Both texts follow the grammar and overflow to an infinity, which is missing in a float or an int
  column. So unconvertible is left alone.
