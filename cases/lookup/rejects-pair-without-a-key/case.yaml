format: 1
title: A pair relation needs a key
rules: [LOOKUP-27]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  Nothing says which records make a pair.
