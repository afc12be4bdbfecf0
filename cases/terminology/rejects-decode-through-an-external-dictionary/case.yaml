format: 1
title: decode cannot read an external dictionary
rules: [EXPR-15]
profile: project
releases: ">=0.7"
expected_from: rules
lifecycle: draft
explanation: >-
  PARAMCD defers to LOINC, so the project holds no decodes.
