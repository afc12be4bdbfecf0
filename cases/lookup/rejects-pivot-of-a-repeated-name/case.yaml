format: 1
title: Two candidates of one name need a selection
rules: [LOOKUP-28, LOOKUP-10]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  Event 1 has two AESIZE records, and nothing chooses between them.
