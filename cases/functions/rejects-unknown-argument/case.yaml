format: 1
title: A call has only the declared arguments
rules: [FUNC-5]
profile: project
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
check: refuses
explanation: >-
  The optional parameter is cutoff, and the call spells it cut_off.
