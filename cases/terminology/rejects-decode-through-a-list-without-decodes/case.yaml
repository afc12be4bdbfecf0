format: 1
title: decode needs a list whose items have decodes
rules: [EXPR-15]
profile: project
releases: ">=0.7"
expected_from: rules
lifecycle: draft
explanation: >-
  The items of PARAMCD have only values.
