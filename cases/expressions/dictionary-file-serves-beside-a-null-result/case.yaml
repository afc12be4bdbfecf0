format: 1
title: A mapping reads its dictionary file inside a case that also has a null result
rules: [EXPR-11, EXPR-7]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The event that did not occur takes the null. The others are looked up in severity.yaml.
