format: 1
title: A match value may be the first of several sources that is not missing
rules: [LOOKUP-6, EXPR-3, EXPR-9]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The actual arm is matched where there is one, and the planned arm for 01-102. 01-104 has neither,
  and is matched on the `missing` handler.
