format: 1
title: decode needs a project file
rules: [EXPR-15, CT-13]
profile: project
releases: ">=0.7"
expected_from: rules
lifecycle: draft
explanation: >-
  The spec is run on its own, so nothing supplies PARAMCD.
