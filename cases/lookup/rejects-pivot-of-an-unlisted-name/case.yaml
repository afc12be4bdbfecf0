format: 1
title: A candidate whose name the pivot does not list stops the run
rules: [LOOKUP-28]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  Event 2 has a qualifier `aesize`, and names compare exactly.
