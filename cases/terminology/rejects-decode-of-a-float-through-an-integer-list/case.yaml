format: 1
title: The source of decode has exactly the type of its list
rules: [EXPR-15, CT-8]
profile: project
releases: ">=0.7"
expected_from: rules
lifecycle: draft
explanation: >-
  VISITNUM is read as a float, and the list holds integers. That its values are whole does not
  matter.
