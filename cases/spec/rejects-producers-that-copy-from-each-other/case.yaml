format: 1
title: Two specifications may not copy from each other
rules: [SPEC-9]
profile: project
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
check: refuses
explanation: >-
  ADVS copies AGE and SEX from ADSL, which copies AGENEXT from ADVS. Neither list of columns can be
  completed first.
