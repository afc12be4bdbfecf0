format: 1
title: decode needs a list that the project declares
rules: [EXPR-15]
profile: project
releases: ">=0.7"
expected_from: rules
lifecycle: draft
explanation: >-
  The project's list has the id PARAMCD, and the spec asks for PARAM.
