format: 1
title: A required argument must be given
rules: [FUNC-5]
profile: project
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
check: refuses
explanation: >-
  The call gives a cut-off but no age.
