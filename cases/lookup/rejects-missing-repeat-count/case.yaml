format: 1
title: A missing count stops the run
rules: [LOOKUP-29]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The second record has no count.
