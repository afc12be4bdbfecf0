format: 1
title: A match value may be a source that declares absent
rules: [LOOKUP-6, EXPR-3, COLUMN-11]
profile: core
releases: ">=0.6.2,<0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  A match value is any expression. ARMCD exists on each row, so `absent` never answers: A finds its
  arm, and the missing code of 01-102 matches nothing.
