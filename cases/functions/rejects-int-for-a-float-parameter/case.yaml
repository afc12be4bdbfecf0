format: 1
title: An int argument is not widened to a float
rules: [FUNC-5]
profile: project
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
check: refuses
explanation: >-
  WEIGHT is an int column, and the parameter is a float.
